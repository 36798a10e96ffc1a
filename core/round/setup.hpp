// A checked setup: everything that is needed to play, except a seed.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <sim/position.hpp>

#include "plugins/instance.hpp"

namespace sim {

struct Player {
  std::string name;  // unique in the match
  std::string colour;
  std::shared_ptr<const Instance> strategy;  // null if the match is only being read

  bool is_person() const { return strategy && strategy->part().person; }
};

struct Setup {
  std::string name;
  std::string description;
  std::vector<Move> opening;
  double move_time = 60;
  std::shared_ptr<const Instance> rule;
  std::shared_ptr<const Instance> format;  // null if only the rule was asked for
  std::vector<Player> players;

  const Board& board() const { return rule->recipe().board; }
  int dots() const { return static_cast<int>(board().dots); }
  int seats() const { return static_cast<int>(board().seats); }
  std::uint64_t rounds() const { return format->api<sim_format_api>().rounds(format->self()); }
  bool ends_early() const {
    const auto& api = format->api<sim_format_api>();
    return api.ends_early != nullptr && api.ends_early(format->self()) != 0;
  }
  bool has_people() const {
    return std::any_of(players.begin(), players.end(),
                       [](const Player& p) { return p.is_person(); });
  }
  // After the opening.
  Position start() const {
    Position position(rule->as_rule());
    for (const Move move : opening) position.play(move);
    return position;
  }
};

}  // namespace sim
