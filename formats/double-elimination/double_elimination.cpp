// Each stage follows from who has lost how often, so a corrected result never leaves it confused.
#include <algorithm>
#include <utility>

#include <sim/elimination.hpp>

#include "translations.hpp"

namespace {

using Pairs = std::vector<std::vector<int>>;

struct Losses {
  std::vector<int> count;  // by player
  std::vector<int> first;  // the stage of the first loss
  std::vector<int> second;
  std::vector<sim::Table> level;  // tables that play on

  Losses(const sim::Event& event, std::uint64_t rounds)
      : count(event.players()), first(count), second(count) {
    for (const sim::Table& table : event.tables()) {
      const int stage = static_cast<int>(table.stage);
      const bool is_latest = stage + 1 == event.stages();
      if (is_latest && sim::plays_on(table, event, rounds)) {
        level.push_back(table);
        level.back().rounds = 1;
      } else if (!is_latest || table.rounds >= rounds) {
        for (const std::uint32_t player : sim::players_at(table))
          if (static_cast<int>(player) != sim::winner_of(table, event) && count[player] < 2)
            (++count[player] == 1 ? first : second)[player] = stage;
      }
    }
  }
};

// The unbeaten play a knockout: those meet who are left in the smallest part of the bracket that
// still holds two.
Pairs pair_unbeaten(const sim::Event& event, const Losses& losses) {
  const std::vector<int> places = sim::seeded_places(event.players());
  Pairs pairs;
  for (std::size_t part = 2; part <= places.size() && pairs.empty(); part *= 2) {
    std::vector<int> waiting;
    for (std::size_t place = 0; place < places.size(); ++place) {
      const int player = places[place];
      if (place % part == 0) waiting.clear();
      if (player == SIM_NOBODY || losses.count[player] > 0 || event.is_absent(player)) continue;
      waiting.push_back(player);
      if (waiting.size() == 2) pairs.push_back(std::exchange(waiting, {}));
    }
  }
  return pairs;
}

// Whoever lost earliest meets whoever lost latest, unless they have met. Of an odd number, the one
// who lost latest waits.
Pairs pair_beaten(const sim::Event& event, const Losses& losses) {
  std::vector<int> left = event.present();
  std::erase_if(left, [&](int player) { return losses.count[player] != 1; });
  std::sort(left.begin(), left.end(), [&](int a, int b) {
    return std::pair(losses.first[a], -a) < std::pair(losses.first[b], -b);
  });
  left.resize(left.size() / 2 * 2);
  const std::vector<std::vector<int>> met = event.meetings();
  Pairs pairs;
  for (; !left.empty(); left.erase(left.begin())) {
    const int rival = *std::min_element(left.rbegin(), left.rend() - 1, [&](int a, int b) {
      return met[left[0]][a] < met[left[0]][b];
    });
    pairs.push_back({rival, left[0]});
    std::erase(left, rival);
  }
  return pairs;
}

struct DoubleElimination : sim::Tournament {
  static constexpr sim::Info info{
      .name = "double-elimination",
      .summary = "A player is out after two lost tables; seeded in the order listed.",
      .seats = {2, 2},
      .many_tables = true,
      .handles = sim::wider_rules,
      .translations = translations};
  int players = 0;

  void prepare(sim::Context& context) override {
    Tournament::prepare(context);
    stage_flags = SIM_STAGES_ELIMINATION;
    players = context.players();
  }

  std::uint64_t length() const override { return 2 * rounds * (2 * players - 1); }
  bool ends_early() const override { return true; }

  std::vector<sim::Table> pair(const sim::Event& event) const override {
    Losses losses(event, rounds);
    std::erase_if(losses.level, [&](const sim::Table& table) {
      return event.is_absent(static_cast<int>(table.players[0])) ||
             event.is_absent(static_cast<int>(table.players[1]));
    });
    if (!losses.level.empty()) return losses.level;

    std::vector<int> waiting = event.present();
    std::erase_if(waiting, [&](int player) { return losses.count[player] == 2; });
    Pairs pairs = pair_unbeaten(event, losses);
    for (const std::vector<int>& two : pair_beaten(event, losses)) pairs.push_back(two);
    if (pairs.empty() && waiting.size() == 2) pairs = {waiting};  // the final
    std::vector<sim::Table> tables;
    for (const std::vector<int>& two : pairs) {
      tables.push_back(table_for(event, two));
      for (const int player : two) std::erase(waiting, player);
    }
    for (const int player : pairs.empty() ? std::vector<int>() : waiting)
      tables.push_back(table_for(event, {player}));
    return tables;
  }

  void rank(const sim::Event& event, std::uint32_t* places) const override {
    const Losses losses(event, rounds);
    const auto reach = [&](int player) {
      return losses.count[player] < 2 ? event.stages() : losses.second[player];
    };
    for (int player = 0; player < players; ++player) {
      places[player] = 1;
      for (int other = 0; other < players; ++other)
        places[player] += reach(other) > reach(player) ? 1 : 0;
    }
  }
};

}  // namespace

SIM_PLUGIN(DoubleElimination)
