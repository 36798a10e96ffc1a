#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "field.hpp"

namespace swiss {

Field::Field(const sim::Event& so_far)
    : event(so_far), players(event.present()), points(event.players()), met(event.meetings()) {
  constexpr double millionths = 1e6;  // as the standings round
  constexpr double most_exact = 1e18;
  event.random().shuffle(players);
  double lowest = HUGE_VAL;
  for (const int player : players) lowest = std::min(lowest, event.points(player));
  std::int64_t unit = 0;
  std::int64_t highest = 0;
  for (const int player : players) {
    points[player] =
        std::llround(std::min((event.points(player) - lowest) * millionths, most_exact));
    unit = std::gcd(unit, points[player]);
    highest = std::max(highest, points[player]);
  }
  if (unit == 0 || highest / unit > most_points) unit = 1 + highest / most_points;
  for (std::int64_t& each : points) each = (each + unit / 2) / unit;
}

struct Swiss : sim::Tournament {
  static constexpr sim::Info info{.name = "swiss",
                                  .summary = "At each stage, players with like points meet.",
                                  .many_tables = true,
                                  .handles = sim::wider_rules};
  std::optional<int> given_stages;
  int stages = 0;
  int players = 0;

  static void declare(auto& params) {
    Tournament::declare(params);
    params.add("stages", &Swiss::given_stages, "By default log2 of the players, rounded up.", 1,
               1000);
  }

  void prepare(sim::Context& context) override {
    Tournament::prepare(context);
    usual_tiebreaks = "buchholz sonneborn-berger head-to-head";
    players = context.players();
    stages = given_stages.value_or(std::bit_width(static_cast<unsigned>(players - 1)));
    if (given_stages && context.seats() == 2 && stages > ((players - 1) | 1))
      context.warn("stages", "is more than " + std::to_string(players) +
                                 " players can play without meeting again");
  }

  std::uint64_t length() const override { return rounds * stages * (players / board.seats); }

  std::vector<sim::Table> pair(const sim::Event& event) const override {
    if (event.stages() >= stages || event.present().empty()) return {};
    const Field field(event);
    Groups groups = board.seats == 2 ? best_pairs(field, rounds % 2 != 0)
                                     : good_tables(field, static_cast<int>(board.seats));
    // The leaders get the first table.
    const auto standing = [&](const std::vector<int>& group) {
      std::int64_t sum = 0;
      for (const int player : group) sum += field.points[player];
      return std::pair(group.size(), sum);
    };
    std::stable_sort(groups.begin(), groups.end(),
                     [&](const auto& a, const auto& b) { return standing(a) > standing(b); });
    std::vector<sim::Table> tables;
    tables.reserve(groups.size());
    for (const std::vector<int>& group : groups) tables.push_back(table_for(event, group));
    return tables;
  }
};

}  // namespace swiss

SIM_PLUGIN(swiss::Swiss)
