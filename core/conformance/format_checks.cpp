#include <array>
#include <cmath>
#include <set>

#include "conformance/check.hpp"

namespace sim::conformance {
namespace {

// A format of its own, and made-up results for the first rounds of its match.
struct Pass {
  FormatInstance format;
  std::uint32_t seats = format.recipe().board.seats;
  std::vector<double> points = std::vector<double>(format.recipe().players.size());
  std::uint64_t rounds = 0;

  explicit Pass(const Probe& probe) : format(probe.setup.format->recipe()) {
    expect(format.ready(), "it refused a setup that it had accepted");
    rounds = std::min<std::uint64_t>(format.rounds(), 2000);
  }

  sim_seating seat(std::uint64_t round) const { return format.seat(round, 7); }

  // One round in four is drawn, and the others favour the first player.
  sim_result result(std::uint64_t round) const {
    const sim_seating seating = seat(round);
    sim_result made{seats, {}, {}};
    Random random(derive(1, round));
    std::copy_n(seating.players, seats, made.players);
    auto winner = static_cast<std::uint32_t>(std::min_element(made.players, made.players + seats) -
                                             made.players);
    if (random.below(4) == 0) winner = random.below(static_cast<int>(seats));
    const bool drawn = random.below(4) == 0;
    for (std::uint32_t place = 0; place < seats; ++place) {
      made.ranks[place] = drawn || place == winner ? 1 : 2;
      expect(made.players[place] < points.size(), "it seats a player who does not exist");
    }
    return made;
  }

  // Returns whether the format ended the match.
  bool play() {
    for (std::uint64_t round = 0; round < rounds; ++round) {
      const sim_result made = result(round);
      for (std::uint32_t place = 0; place < seats; ++place)
        points[made.players[place]] += format.score(made, place);
      if (format.count(made, points)) return true;
    }
    return false;
  }
};

void seating(const Probe& probe) {
  const Pass pass(probe);
  for (std::uint64_t round = 0; round < pass.rounds; ++round) {
    const sim_result made = pass.result(round);
    expect(std::set(made.players, made.players + made.seats).size() == made.seats,
           "it puts one player in two seats");
  }
}

void deterministic_format(const Probe& probe) {
  Pass used(probe);
  used.play();
  const Pass fresh(probe);
  for (std::uint64_t round = fresh.rounds; round-- > 0;) {
    const sim_seating a = used.seat(round);
    const sim_seating b = fresh.seat(round);
    expect(std::equal(a.players, a.players + fresh.seats, b.players) && a.opening == b.opening &&
               a.opening_moves == b.opening_moves,
           "a round's seating depends on more than its number and the seed");
  }
}

void scores(const Probe& probe) {
  Pass used(probe);
  used.play();
  for (const double points : used.points)
    expect(std::isfinite(points), "it gives points that are not a number");
  const Pass fresh(probe);
  const sim_result made = fresh.result(0);
  for (std::uint32_t seat = 0; seat < fresh.seats; ++seat)
    expect(used.format.score(made, seat) == fresh.format.score(made, seat),
           "a round's points depend on more than its result");
}

void ending(const Probe& probe) {
  expect(!Pass(probe).play() || probe.setup.format->ends_early(),
         "it ended the match, though ends_early() is false; its shards would be wrong");
}

void standings(const Probe& probe) {
  Pass pass(probe);
  if (!pass.format.has_standings()) throw NotOffered("the host orders the players by points");
  pass.play();
  std::vector<std::uint32_t> places;
  places.reserve(pass.points.size());
  for (const double own : pass.points)
    places.push_back(1 + std::count_if(pass.points.begin(), pass.points.end(),
                                       [&](double other) { return other > own; }));
  pass.format.standings(pass.points, places);
  const auto [best, worst] = std::minmax_element(places.begin(), places.end());
  expect(*best == 1 && *worst <= places.size(),
         "the places do not run from 1 to at most the number of players");
}

constexpr std::array<Check, 5> format_list{{{"seating", seating},
                                            {"deterministic", deterministic_format},
                                            {"scores", scores},
                                            {"ending", ending},
                                            {"standings", standings}}};

}  // namespace

std::span<const Check> format_checks() { return format_list; }

}  // namespace sim::conformance
