#include <array>
#include <cmath>
#include <set>

#include "base/error.hpp"
#include "check/check.hpp"
#include "match/stages.hpp"

namespace sim::conformance {
namespace {

constexpr std::uint64_t most_rounds = 2000;
constexpr std::uint64_t format_seed = 7;

// Made-up results. With each `temper` other players do well, so that a format which heeds results
// cannot pass by luck.
constexpr int tempers = 4;
sim_result made_up(const sim_seating& seating, std::uint32_t seats, std::uint64_t round,
                   int temper) {
  sim_result made{seats, {}, {}};
  std::copy_n(seating.players, seats, made.players);
  Random random(derive(temper, round));
  const auto [lowest, highest] = std::minmax_element(made.players, made.players + seats);
  const auto winner = temper < 2 && random.below(4) > 0
                          ? (temper == 0 ? lowest : highest) - made.players
                          : random.below(static_cast<int>(seats));
  const bool drawn = random.below(temper == 3 ? 2 : 5) == 0;
  for (std::uint32_t seat = 0; seat < seats; ++seat)
    made.ranks[seat] = drawn || seat == winner ? 1 : 2;
  return made;
}

bool same_seating(const sim_seating& a, const sim_seating& b, std::uint32_t seats) {
  return std::equal(a.players, a.players + seats, b.players) && a.opening == b.opening &&
         a.opening_moves == b.opening_moves;
}

// A format of its own, and the first rounds of its match.
struct Pass {
  FormatInstance format;
  std::uint32_t seats = format.recipe().board.seats;
  std::vector<double> points = std::vector<double>(format.recipe().players.size());
  Stages stages{points.size()};
  std::vector<sim_seating> seatings;  // as they were when each round was due
  std::vector<std::uint8_t> absent = std::vector<std::uint8_t>(points.size());
  int temper;
  bool ended = false;  // by count()

  explicit Pass(const Probe& probe, int chosen = 0)
      : format(probe.setup.format->recipe()), temper(chosen) {
    expect(format.ready(), "it refused a setup that it had accepted");
  }

  Pass& play() {
    if (format.seats_by_results()) return play_stages(false);
    for (std::uint64_t round = 0; round < std::min(format.rounds(), most_rounds) && !ended; ++round)
      take(format.seat(round, format_seed));
    return *this;
  }

  // With `absences`, some player or other misses each stage, as on paper.
  Pass& play_stages(bool absences) {
    for (std::size_t asked = 0; seatings.size() < most_rounds && !ended; ++asked) {
      expect(asked < most_rounds, "its stages never end");
      std::fill(absent.begin(), absent.end(), 0);
      if (absences) absent[derive(temper, asked) % absent.size()] = 1;
      const std::vector<sim_table> tables = next_tables();
      if (tables.empty()) break;
      for (const sim_table& table : tables) play_table(table);
      expect(seatings.size() <= format.rounds(), "its stages have more rounds than its length");
    }
    return *this;
  }

 private:
  std::vector<sim_table> next_tables() const {
    const auto alike = [](const sim_table& a, const sim_table& b) {
      return a.stage == b.stage && a.rounds == b.rounds &&
             std::ranges::equal(std::span(a.players, a.count), std::span(b.players, b.count));
    };
    try {
      std::vector<sim_table> tables = stages.next(format, format_seed, {absent});
      // On paper each stage is paired by a new object, which has seen no round.
      expect(
          std::ranges::equal(
              tables, stages.next(FormatInstance(format.recipe()), format_seed, {absent}), alike),
          "its tables depend on more than the event that it is shown");
      return tables;
    } catch (const Failure& error) {
      throw Flaw(error.what());
    }
  }

  void play_table(const sim_table& table) {
    const std::span players(table.players, table.count);
    if (table.count == 1) {
      const sim_result won{seats, {0, 1, 2, 3, 4, 5, 6, 7}, {1, 2, 3, 4, 5, 6, 7, 8}};
      const double earned = static_cast<double>(table.rounds) * format.score(won, 0);
      points[players[0]] += earned;
      return stages.add(table.stage, players, {&earned, 1}, table.rounds);
    }
    const std::uint64_t before = stages.played_at(table);
    for (std::uint64_t round = 0; round < std::min(table.rounds, most_rounds) && !ended; ++round) {
      const sim_seating seating = format.seat(table, before + round, format_seed);
      expect(std::is_permutation(players.begin(), players.end(), seating.players),
             "it seats others at a table than it paired");
      stages.add(table.stage, {seating.players, seats}, take(seating));
    }
  }

  std::vector<double> take(const sim_seating& seating) {
    for (const std::uint32_t player : std::span(seating.players, seats))
      expect(player < points.size(), "it seats a player who does not exist");
    const sim_result made = made_up(seating, seats, seatings.size(), temper);
    seatings.push_back(seating);
    std::vector<double> earned(seats);
    for (std::uint32_t seat = 0; seat < seats; ++seat)
      points[made.players[seat]] += earned[seat] = format.score(made, seat);
    ended = format.count(made, points);
    return earned;
  }
};

void seating(const Probe& probe) {
  Pass pass(probe);
  for (const sim_seating& each : pass.play().seatings)
    expect(std::set(each.players, each.players + pass.seats).size() == pass.seats,
           "it puts one player in two seats");
}

// A worker asks for a round's seating before any round has been counted, and in any order.
void deterministic_format(const Probe& probe) {
  const Pass fresh(probe);
  std::vector<sim_seating> due(
      fresh.format.seats_by_results() ? 0 : std::min(fresh.format.rounds(), most_rounds));
  for (std::size_t round = due.size(); round-- > 0;)
    due[round] = fresh.format.seat(round, format_seed);
  for (int temper = 0; temper < tempers; ++temper) {
    Pass used(probe, temper);
    used.play();
    for (std::size_t round = 0; round < due.size(); ++round)
      expect(same_seating(due[round], used.format.seat(round, format_seed), fresh.seats) &&
                 (round >= used.seatings.size() ||
                  same_seating(due[round], used.seatings[round], fresh.seats)),
             "a round's seating depends on more than its number and the seed; to seat by results, "
             "derive from sim::Tournament");
  }
}

void scores(const Probe& probe) {
  Pass used(probe);
  for (const double points : used.play().points)
    expect(std::isfinite(points), "it gives points that are not a number");
  if (used.seatings.empty()) return;
  const sim_result made = made_up(used.seatings[0], used.seats, 0, 0);
  for (std::uint32_t seat = 0; seat < used.seats; ++seat)
    expect(used.format.score(made, seat) == Pass(probe).format.score(made, seat),
           "a round's points depend on more than its result");
}

void ending(const Probe& probe) {
  expect(!Pass(probe).play().ended || probe.setup.format->ends_early(),
         "it ended the match, though ends_early() is false; its shards would be wrong");
}

void standings(const Probe& probe) {
  Pass pass(probe);
  if (!pass.format.has_standings() && !pass.format.has_stages())
    throw NotOffered("the host orders the players by points");
  pass.play();
  std::vector<std::uint32_t> places;
  places.reserve(pass.points.size());
  for (const double own : pass.points)
    places.push_back(1 + std::count_if(pass.points.begin(), pass.points.end(),
                                       [&](double other) { return other > own; }));
  if (pass.format.seats_by_results()) pass.stages.rank(pass.format, places);
  pass.format.standings(pass.points, places);
  const auto [best, worst] = std::minmax_element(places.begin(), places.end());
  expect(*best == 1 && *worst <= places.size(),
         "the places do not run from 1 to at most the number of players");
}

void in_stages(const Probe& probe) {
  if (!probe.setup.format->has_stages()) throw NotOffered("it has no stages");
  for (int temper = 0; temper < tempers; ++temper)
    for (const bool absences : {false, true}) Pass(probe, temper).play_stages(absences);
}

constexpr std::array<Check, 6> format_list{{{"seating", seating},
                                            {"deterministic", deterministic_format},
                                            {"scores", scores},
                                            {"ending", ending},
                                            {"standings", standings},
                                            {"stages", in_stages}}};

}  // namespace

std::span<const Check> format_checks() { return format_list; }

}  // namespace sim::conformance
