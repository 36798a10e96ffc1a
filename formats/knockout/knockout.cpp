// The bracket is followed anew from the first stage each time, so the format keeps no state.
#include <algorithm>
#include <bit>

#include <sim/elimination.hpp>

#include "translations.hpp"

namespace {

constexpr int nobody = SIM_NOBODY;

class Bracket {
 public:
  std::vector<sim::Table> due;
  std::vector<int> reach;  // by player: 2 for each stage passed, and 1 for winning third place

  Bracket(const sim::Tournament& format, const sim::Event& event, bool third_place)
      : reach(event.players()), format_(format), event_(event) {
    std::vector<int> places = sim::seeded_places(event.players());
    std::vector<int> beaten;
    for (int stage = 0; places.size() > 1 && due.empty(); ++stage) {
      std::vector<int> winners;
      std::vector<int> losers;
      for (std::size_t i = 0; i < places.size(); i += 2) {
        const int winner = winners.emplace_back(settle(stage, places[i], places[i + 1]));
        losers.push_back(winner == nobody      ? nobody
                         : winner == places[i] ? places[i + 1]
                                               : places[i]);
        if (places[i + 1] != nobody && is_open(stage, places[i], winner))
          for (const int player : {places[i], places[i + 1]}) reach[player] += 2;
        else if (winner != nobody)
          reach[winner] += 2;
      }
      if (third_place && winners.size() == 1 && beaten.size() == 2 && beaten[0] != nobody &&
          beaten[1] != nobody)
        if (const int third = settle(stage, beaten[0], beaten[1]);
            third != nobody && !is_open(stage, beaten[0], third))
          ++reach[third];
      places = winners;
      beaten = losers;
    }
  }

 private:
  const sim::Table* table_of(int stage, int player) const {
    for (const sim::Table& table : event_.tables())
      if (static_cast<int>(table.stage) == stage &&
          std::count(table.players, table.players + table.count, player) > 0)
        return &table;
    return nullptr;
  }

  // Whether the player's table is still to be decided. Until then, both there rank as if through.
  bool is_open(int stage, int player, int winner) const {
    const sim::Table* table = stage + 1 == event_.stages() ? table_of(stage, player) : nullptr;
    return table != nullptr && table->count == 2 && !event_.is_unplayed(*table) &&
           (table->rounds == 0 || winner == nobody);
  }

  // Who goes through; nobody if a table is due first, or if neither came.
  int settle(int stage, int a, int b) {
    std::vector<int> present;
    for (const int player : {std::min(a, b), std::max(a, b)})
      if (player != nobody && !event_.is_absent(player)) present.push_back(player);
    if (stage >= event_.stages()) {
      if (!present.empty()) due.push_back(format_.table_for(event_, present));
      return nobody;
    }
    // On paper, whoever was let play on has gone through, whatever a later correction says.
    if (const bool went_on = table_of(stage + 1, a) != nullptr;
        went_on != (table_of(stage + 1, b) != nullptr))
      return went_on ? a : b;

    const sim::Table* table =
        table_of(stage, a) != nullptr ? table_of(stage, a) : table_of(stage, b);
    if (table == nullptr) return nobody;
    const bool is_level =
        table->count > 1 && table->points[0] == table->points[1] && !event_.is_unplayed(*table);
    if (is_level && present.size() == 1) return present[0];
    if (stage + 1 < event_.stages() || present.empty() ||
        !sim::plays_on(*table, event_, format_.rounds))
      return sim::winner_of(*table, event_);
    due.push_back(*table);
    due.back().rounds = 1;
    return nobody;
  }

  const sim::Tournament& format_;
  const sim::Event& event_;
};

struct Knockout : sim::Tournament {
  static constexpr sim::Info info{
      .name = "knockout",
      .summary = "Winners go through to a final; seeded in the order listed.",
      .seats = {2, 2},
      .many_tables = true,
      .handles = sim::wider_rules,
      .translations = translations};
  bool third_place = false;
  int players = 0;

  static void declare(auto& params) {
    Tournament::declare(params);
    params.add("third_place", &Knockout::third_place, "The losers of the semi-finals meet too.");
  }

  void prepare(sim::Context& context) override {
    Tournament::prepare(context);
    stage_flags = SIM_STAGES_BRACKET;
    players = context.players();
    planned_stages = std::bit_width(static_cast<unsigned>(players - 1));
    if (third_place && players < 4)
      context.warn("third_place", "has no effect with fewer than four players",
                   "A match for third place needs four players or more");
  }

  std::uint64_t length() const override {
    return 2 * rounds * (third_place ? players : players - 1);
  }
  bool ends_early() const override { return true; }
  std::vector<sim::Table> pair(const sim::Event& event) const override {
    return Bracket(*this, event, third_place).due;
  }

  void rank(const sim::Event& event, std::uint32_t* places) const override {
    const std::vector<int> reach = Bracket(*this, event, third_place).reach;
    for (int player = 0; player < players; ++player)
      places[player] = 1 + std::count_if(reach.begin(), reach.end(),
                                         [&](int other) { return other > reach[player]; });
  }
};

}  // namespace

SIM_PLUGIN(Knockout)
