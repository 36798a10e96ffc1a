#include <cmath>
#include <map>
#include <set>

#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/setups.hpp"

namespace sim::test {
namespace {

std::string many(int players) { return join(std::vector<std::string>(players, "random"), ","); }

// The share of simulated matches that say "Stronger", when the first player's true lead is `elo`.
// Seat 1 scores `seat_edge` more than seat 2, and a share `draws` of the rounds is drawn.
double stronger_share(double elo, double seat_edge, double draws) {
  constexpr int trials = 2000;
  const Setup setup = variant(
      "standard", {"match.plugin=sprt", "match.elo1=60", "match.alpha=0.05", "match.beta=0.1"},
      "safe,safe");
  const double score = 1 / (1 + std::pow(10, -elo / 400));
  Random random(11);
  RoundLog log;
  int stronger = 0;
  for (int trial = 0; trial < trials; ++trial) {
    Match match(setup, 0);
    for (std::uint32_t seat = 0; !match.over(); seat ^= 1) {
      const double wins = score + (seat == 0 ? seat_edge : -seat_edge) / 2 - draws / 2;
      const double roll = random.below(1'000'000) / 1e6;
      log.result = {2, {seat, seat ^ 1}, {1, 1}};
      if (roll >= draws) log.result.ranks[roll < draws + wins ? seat ^ 1 : seat] = 2;
      match.take(log);
    }
    stronger += match.conclude().verdict.starts_with("Stronger") ? 1 : 0;
  }
  return static_cast<double>(stronger) / trials;
}

}  // namespace

TEST_CASE("sprt keeps to its error rates, whatever the seat and the draws do", "[formats]") {
  for (const auto& [seat_edge, draws] : {std::pair{0.0, 0.0}, {0.7, 0.0}, {0.1, 0.6}}) {
    // Three standard errors above the rate; a test that stops too late would fall far below it.
    const double false_yes = stronger_share(0, seat_edge, draws);
    const double false_no = 1 - stronger_share(60, seat_edge, draws);
    INFO(seat_edge << ' ' << draws << ": " << false_yes << ' ' << false_no);
    CHECK((0.025 < false_yes && false_yes < 0.065));
    CHECK((0.06 < false_no && false_no < 0.12));
  }
}

TEST_CASE("sprt decides sweeps and deadlocks, and admits when it cannot", "[formats]") {
  const auto verdict = [](const std::string& players, const std::string& setting) {
    return play_match(variant("standard", {"match.plugin=sprt", setting}, players), 1).verdict;
  };
  CHECK(
      verdict("easy,random", "board.dots=6").starts_with("Stronger: easy is stronger than random"));
  CHECK(verdict("random,easy", "board.dots=6").starts_with("Not stronger"));
  CHECK(verdict("easy,safe", "board.dots=3").starts_with("Not stronger"));
  CHECK(verdict("easy,random", "match.rounds=4").starts_with("Undecided"));
}

TEST_CASE("a round robin meets every table, in every seat equally often", "[formats]") {
  for (const auto& [players, seats, tables] : {std::array{30, 2, 435}, {6, 3, 20}, {4, 4, 1}}) {
    const Setup setup = variant(
        seats == 2 ? "standard" : "four-colour",
        {"match.plugin=round-robin", cat("match.rounds=", seats), cat("board.seats=", seats)},
        many(players));
    REQUIRE(setup.rounds() == static_cast<std::uint64_t>(tables * seats));
    std::map<std::set<std::uint32_t>, std::set<std::pair<int, std::uint32_t>>> met;
    const Match match(setup, 1);
    for (std::uint64_t number = 1; number <= setup.rounds(); ++number) {
      const Pairing pairing = match.pairing(number);
      const std::uint32_t* seated = pairing.seating.players;
      for (int seat = 0; seat < seats; ++seat)
        met[{seated, seated + seats}].emplace(seat, seated[seat]);
    }
    CHECK(std::ssize(met) == tables);
    for (const auto& [table, places] : met) CHECK(std::ssize(places) == seats * seats);
  }
}

TEST_CASE("a round robin of single rounds shares out the first seat", "[formats]") {
  for (const Standing& standing :
       play_match(variant("standard", {"match.plugin=round-robin"}, many(9)), 1).players)
    CHECK(standing.by_seat[0].rounds() == 4);
}

TEST_CASE("each random opening is played from both sides", "[formats]") {
  const Setup setup =
      variant("scored", {"match.random_opening=3", "board.opening=[1-2]"}, "safe,safe");
  OwnedRound owned(setup, 5);
  std::map<std::vector<Move>, std::vector<std::uint32_t>> starters;
  for (std::uint64_t number = 1; number <= 10; ++number) {
    owned.round.start(Match(setup, 5).pairing(number));
    REQUIRE(owned.log.move_count == 4);
    starters[{owned.log.moves().begin(), owned.log.moves().end()}].push_back(
        owned.log.result.players[0]);
  }
  CHECK(starters.size() == 5);
  for (const auto& [opening, players] : starters)
    CHECK(players == std::vector<std::uint32_t>{0, 1});
}

TEST_CASE("scored follows its points table, first_to and way of seating", "[formats]") {
  const Standings drawn =
      play_match(variant("scored", {"board.dots=3", "match.points.draw=0.1"}, "safe,safe"), 1);
  CHECK(drawn.players[0].points == 1);
  CHECK(drawn.winners().size() == 2);
  const Standings race = play_match(variant("scored", {"match.first_to=3"}, "safe,safe"), 1);
  CHECK(race.in_order()[0]->points == 3);
  CHECK(race.in_order()[1]->points < 3);
  CHECK(play_match(
            variant("standard", {"match.rounds=50", "match.first_to=1", "match.points.win=0.1"},
                    "safe,safe"),
            1)
            .in_order()[0]
            ->results.wins == 10);
  const auto first_seats = [](const std::string& first) {
    return play_match(variant("standard", {"match.rounds=1000", "match.first=" + first}, many(2)),
                      1)
        .players[0]
        .by_seat[0]
        .rounds();
  };
  CHECK(first_seats("fixed") == 1000);
  CHECK(first_seats("rotate") == 500);
  CHECK((first_seats("toss") == Approx(500).margin(60) && first_seats("toss") != 500));
}

TEST_CASE("Elo is finite, and its interval is never empty and covers the truth", "[formats]") {
  CHECK(elo_of({75, 0, 25}).rating == Approx(190.8));
  CHECK(elo_of({0, 10, 0}).rating == 0);
  CHECK(elo_of({10, 0, 0}).low > 0);
  for (const Results results : {Results{10, 0, 0},
                                {0, 0, 10},
                                {0, 10, 0},
                                {1, 0, 0},
                                {0, 1, 0},
                                {0, 1'000'000'000, 0},
                                {1'000'000'000, 0, 0}}) {
    const Elo elo = elo_of(results);
    CHECK((std::isfinite(elo.low) && std::isfinite(elo.high) && elo.low < elo.rating &&
           elo.rating < elo.high));
  }
  // Both have a score of 5/8. With draws the interval is wider than it need be.
  const auto covered = [](const std::vector<Outcome>& outcomes) {
    Random random(3);
    int count = 0;
    for (int trial = 0; trial < 2000; ++trial) {
      Results results;
      for (int round = 0; round < 100; ++round)
        results.add(outcomes[random.below(static_cast<int>(outcomes.size()))]);
      count += elo_of(results).low <= 88.7 && 88.7 <= elo_of(results).high ? 1 : 0;
    }
    return count;
  };
  using enum Outcome;
  CHECK(covered({win, win, win, win, win, loss, loss, loss}) == Approx(1900).margin(40));
  CHECK(covered({win, win, draw, loss}) == Approx(1960).margin(20));
}

TEST_CASE("a better score never has a lower Elo bound than a worse one", "[formats]") {
  CHECK(elo_of({8, 0, 0}).low == Approx(127.4));  // Wilson: 8 / (8 + 1.96^2)
  for (std::uint64_t rounds = 1; rounds <= 40; ++rounds) {
    std::multimap<std::uint64_t, Elo> by_score;
    for (std::uint64_t wins = 0; wins <= rounds; ++wins)
      for (std::uint64_t draws = 0; wins + draws <= rounds; ++draws)
        by_score.emplace(2 * wins + draws, elo_of({wins, draws, rounds - wins - draws}));
    Elo worse = by_score.begin()->second;
    for (const auto& [half_points, elo] : by_score) {
      INFO(half_points << " half points in " << rounds);
      REQUIRE((worse.low <= elo.low && worse.rating <= elo.rating && worse.high <= elo.high));
      worse = elo;
    }
  }
}

}  // namespace sim::test
