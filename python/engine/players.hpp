// Strategies and matches, in which Python's functions may take part.
#pragma once

#include <mutex>

#include "engine/game.hpp"

namespace sim::python {

class Strategy {
 public:
  // `player` is as in --players.
  Strategy(const std::shared_ptr<Game>& game, std::string player);

  const std::string& player() const { return player_; }
  py::str choose(const State& state, std::uint64_t seed);

 private:
  std::shared_ptr<Game> game_;
  std::string player_;
  Setup setup_;
  std::mutex busy_;
};

struct MatchRequest {
  // Each is a strategy as in --players, or a pair of a name and a function from a state to a move.
  py::list players;
  py::dict settings;
  std::uint64_t seed;
  std::optional<std::string> out;
  bool force;
  int jobs;
};

// Returns what `sim match --json` prints.
Value play_match(const std::shared_ptr<Game>& game, const MatchRequest& request);

}  // namespace sim::python
