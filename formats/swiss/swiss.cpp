#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "field.hpp"
#include "translations.hpp"

namespace swiss {

namespace {

std::vector<int> stale_seats(const sim::Event& event) {
  std::vector<int> before(event.players(), SIM_NOBODY);
  std::vector<int> last = before;
  for (const sim::Table& table : event.tables()) {
    const int age = event.stages() - static_cast<int>(table.stage);
    for (std::uint32_t seat = 0; age <= 2 && table.count > 1 && seat < table.count; ++seat)
      (age == 1 ? last : before)[table.players[seat]] = static_cast<int>(seat);
  }
  for (int player = 0; player < event.players(); ++player)
    if (last[player] != before[player]) last[player] = SIM_NOBODY;
  return last;
}

// Exchanges seats until nobody has a stale one who need not.
void freshen_seats(sim::Table& table, const Field& field) {
  const auto is_stale = [&](std::uint32_t from, std::uint32_t seat) {
    return field.stale_seat[table.players[from]] == static_cast<int>(seat) ? 1 : 0;
  };
  for (std::uint32_t a = 0; a < table.count; ++a)
    for (std::uint32_t b = 0; b < table.count; ++b)
      if (is_stale(a, b) + is_stale(b, a) < is_stale(a, a) + is_stale(b, b))
        std::swap(table.players[a], table.players[b]);
}

}  // namespace

Field::Field(const sim::Event& so_far, bool varies_seats)
    : event(so_far),
      players(event.present()),
      points(event.players()),
      met(event.meetings()),
      stale_seat(varies_seats ? stale_seats(event)
                              : std::vector<int>(event.players(), SIM_NOBODY)) {
  for (const auto& [a, b] : event.kept_apart()) apart.insert({{a, b}, {b, a}});
  has_more_aims = varies_seats || !apart.empty();
  const std::int64_t most_points = has_more_aims ? 1 << 11 : 1 << 16;  // a wider spread is rounded
  constexpr double millionths = 1e6;                                   // as the standings round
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
                                  .handles = sim::wider_rules,
                                  .translations = translations};
  std::optional<int> given_stages;
  bool vary_seats = false;
  int stages = 0;
  int players = 0;

  static void declare(auto& params) {
    Tournament::declare(params);
    params.add("stages", &Swiss::given_stages,
               "The number of stages; by default enough to find one winner.", 1, 1000);
    params.add("vary_seats", &Swiss::vary_seats,
               "Nobody starts, or waits, in three stages running if that can be avoided.");
  }

  void prepare(sim::Context& context) override {
    Tournament::prepare(context);
    usual_tiebreaks = "buchholz sonneborn-berger head-to-head";
    players = context.players();
    stages = given_stages.value_or(std::bit_width(static_cast<unsigned>(players - 1)));
    planned_stages = stages;
    if (given_stages && context.seats() == 2 && stages > ((players - 1) | 1))
      context.warn(
          "stages",
          "is more than " + std::to_string(players) + " players can play without meeting again",
          "With so many stages, some players will meet again");
  }

  std::uint64_t length() const override { return rounds * stages * (players / board.seats); }

  std::vector<sim::Table> pair(const sim::Event& event) const override {
    if (event.stages() >= stages || event.present().empty()) return {};
    const Field field(event, vary_seats && rounds % board.seats != 0);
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
    for (const std::vector<int>& group : groups)
      freshen_seats(tables.emplace_back(table_for(event, group)), field);
    return tables;
  }
};

}  // namespace swiss

SIM_PLUGIN(swiss::Swiss)
