#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/setups.hpp"

namespace sim::test {
namespace {

using Players = std::vector<std::uint32_t>;

Setup event_of(int players, const std::vector<std::string>& settings,
               const char* game = "standard") {
  return variant(game, settings, join(std::vector<std::string>(players, "human"), ","));
}

// Plays a match on made-up results: `ranks` sets them for a round whose players are seated.
Match& decide(Match& match, const std::function<void(sim_result&)>& ranks) {
  for (RoundLog log; !match.over(); match.take(log)) {
    const Pairing pairing = match.next_pairing();
    log.result.seats = match.setup().seats();
    std::copy_n(pairing.seating.players, SIM_MAX_SEATS, log.result.players);
    ranks(log.result);
  }
  match.conclude();
  return match;
}

void lower_wins(sim_result& result) {
  const std::size_t loser = result.players[0] < result.players[1] ? 1 : 0;
  result.ranks[loser] = 2, result.ranks[1 - loser] = 1;
}

// An event on paper with random results, in half points.
struct Club {
  Setup setup;
  int count = static_cast<int>(setup.players.size());
  Stages stages{setup.players.size()};
  std::vector<int> points = std::vector<int>(count);
  std::vector<int> firsts = points, seconds = points;
  std::map<std::pair<int, int>, int> met{};  // a player meets itself in a bye

  void play(const std::vector<sim_table>& tables, Random& random) {
    for (const sim_table& table : tables) {
      const Players players(table.players, table.players + table.count);
      std::vector<double> earned(players.size());
      if (players.size() > 1 && random.below(5) == 0)
        std::fill(earned.begin(), earned.end(), 0.5);
      else
        earned[random.below(static_cast<int>(players.size()))] = 1;
      stages.add(table.stage, players, earned);
      for (std::size_t seat = 0; seat < players.size(); ++seat) {
        points[players[seat]] += static_cast<int>(2 * earned[seat]);
        for (const std::uint32_t other : players)
          met[{players[seat], other}] += other != players[seat] || players.size() == 1 ? 1 : 0;
      }
      if (players.size() == 2) ++firsts[players[0]], ++seconds[players[1]];
    }
  }

  // The aims of a Swiss, for one table.
  using Aims = std::array<int, 4>;
  Aims aims_of(const Players& table) {
    if (table.size() == 1) return {met[{table[0], table[0]}], points[table[0]], 0, 0};
    Aims aims{};
    for (const std::uint32_t a : table)
      for (const std::uint32_t b : table)
        if (a < b)
          aims[0] += met[{a, b}], aims[2] += (points[a] - points[b]) * (points[a] - points[b]);
    const auto squared_excess = [&](std::uint32_t player, int more) {
      return (firsts[player] - seconds[player] + more) * (firsts[player] - seconds[player] + more);
    };
    if (table.size() == 2)
      aims[3] = squared_excess(table[0], 1) + squared_excess(table[1], -1) -
                squared_excess(table[0], 0) - squared_excess(table[1], 0);
    return aims;
  }
  static Aims sum(Aims a, const Aims& b) {
    for (std::size_t i = 0; i < a.size(); ++i) a[i] += b[i];
    return a;
  }

  // By trying every pairing.
  Aims best_for(const Players& left) {
    if (left.empty()) return {};
    Aims best{INT32_MAX};
    for (std::size_t other = left.size() % 2 == 0 ? 1 : 0; other < left.size(); ++other) {
      Players rest = left;
      std::erase(rest, left[0]), std::erase(rest, left[other]);
      Players table{left[0]};
      if (other > 0) table.push_back(left[other]);
      std::sort(table.begin(), table.end(), [&](auto a, auto b) {
        return std::pair(firsts[a], -seconds[a]) < std::pair(firsts[b], -seconds[b]);
      });
      best = std::min(best, sum(aims_of(table), best_for(rest)));
    }
    return best;
  }
};

std::vector<std::uint8_t> some_absent(int players, Random& random) {
  std::vector<std::uint8_t> absent(players);
  for (int i = random.below(3); i > 0 && players > 4; --i) absent[random.below(players)] = 1;
  return absent;
}

}  // namespace

TEST_CASE("a Swiss stage is the best of all pairings", "[formats]") {
  Random random(1);
  for (int trial = 0; trial < 90; ++trial) {
    Club club{event_of(2 + trial % 9, {"match.plugin=swiss", "match.stages=11"})};
    for (int stage = 0; stage < 11; ++stage) {
      const std::vector<std::uint8_t> absent = some_absent(club.count, random);
      const std::vector<sim_table> tables = club.stages.next(*club.setup.format, trial, {absent});
      Players present;
      for (int player = 0; player < club.count; ++player)
        if (absent[player] == 0) present.push_back(player);
      Club::Aims reached{};
      Players seated;
      for (const sim_table& table : tables) {
        reached = Club::sum(reached, club.aims_of({table.players, table.players + table.count}));
        seated.insert(seated.end(), table.players, table.players + table.count);
        REQUIRE(
            (table.count == 1 || club.firsts[table.players[0]] <= club.firsts[table.players[1]]));
      }
      INFO(club.count << " players, stage " << stage);
      std::sort(seated.begin(), seated.end());
      REQUIRE(seated == present);
      REQUIRE(reached == club.best_for(present));
      club.play(tables, random);
    }
    CHECK(club.stages.next(*club.setup.format, trial).empty());
  }
}

TEST_CASE("at larger tables the byes are exact, and no exchange of two players helps",
          "[formats]") {
  Random random(2);
  for (int trial = 0; trial < 24; ++trial) {
    const int seats = 3 + trial % 3;
    Club club{event_of(seats + 5 + trial,
                       {"match.plugin=swiss", cat("board.seats=", seats), "match.stages=5"},
                       "four-colour")};
    const auto strain = [&](const Players& a, const Players& b) {
      return Club::sum(club.aims_of(a), club.aims_of(b));
    };
    for (int stage = 0; stage < 5; ++stage) {
      const std::vector<sim_table> tables = club.stages.next(*club.setup.format, trial);
      REQUIRE(std::ssize(tables) == club.count / seats + club.count % seats);
      for (const sim_table& one : tables)
        for (const sim_table& two : tables)
          for (std::uint32_t pair = 0;
               &one != &two && two.count > 1 && pair < one.count * two.count; ++pair) {
            Players a(one.players, one.players + one.count);
            Players b(two.players, two.players + two.count);
            const Club::Aims before = one.count == 1 ? club.aims_of(a) : strain(a, b);
            std::swap(a[pair / two.count], b[pair % two.count]);
            REQUIRE((one.count == 1 ? club.aims_of(a) : strain(a, b)) >= before);
          }
      club.play(tables, random);
    }
  }
}

TEST_CASE("a fixed schedule takes the fewest stages on paper, and makes up for absences",
          "[formats]") {
  Random random(3);
  for (int players = 3; players <= 12; ++players)
    for (const int challengers : {0, 1, 2})
      for (const bool absences : {false, true}) {
        Club club{event_of(players,
                           challengers == 0
                               ? std::vector<std::string>{"match.plugin=round-robin"}
                               : std::vector<std::string>{"match.plugin=gauntlet",
                                                          cat("match.challengers=", challengers)})};
        for (int call = 0;; ++call) {
          const bool early = absences && call < 3;
          const auto tables = club.stages.next(
              *club.setup.format, 0,
              {early ? some_absent(players, random) : std::vector<std::uint8_t>(players)});
          if (tables.empty() && !early) break;
          club.play(tables, random);
        }
        INFO(players << " players, " << challengers << " challengers");
        for (int b = 1; b < players; ++b)
          for (int a = 0; a < b; ++a)
            REQUIRE(club.met[{a, b}] ==
                    (challengers == 0 || (a < challengers && b >= challengers) ? 1 : 0));
        const int fewest =
            challengers == 0 ? (players - 1) | 1 : std::max(challengers, players - challengers);
        CHECK((absences || static_cast<int>(club.stages.count()) == fewest));
      }
}

TEST_CASE("a knockout keeps the seeds apart, and gives them the byes", "[formats]") {
  for (std::uint32_t players = 2; players <= 33; ++players) {
    Match match(event_of(static_cast<int>(players),
                         {"match.plugin=knockout",
                          cat("match.third_place=", players > 3 ? "true" : "false")}),
                1);
    const Standings& standings = decide(match, lower_wins).standings();
    CHECK(standings.rounds == players - 1 + (players > 3 ? 1 : 0));
    for (std::uint32_t seed = 0; seed < players; ++seed) {
      CHECK(standings.players[seed].byes == (seed < std::bit_ceil(players) - players ? 1 : 0));
      CHECK(standings.players[seed].place == (seed < 4 ? seed : std::bit_floor(seed)) + 1);
    }
  }
}

TEST_CASE("a level table of a knockout plays on, and then the higher seed goes through",
          "[formats]") {
  const auto rounds_and_winner = [](int drawn_rounds) {
    Match match(event_of(2, {"match.plugin=knockout", "match.rounds=2"}), 1);
    decide(match, [&](sim_result& result) {
      for (const int seat : {0, 1})
        result.ranks[seat] = drawn_rounds > 0 || result.players[seat] == 1 ? 1 : 2;
      --drawn_rounds;
    });
    return cat(match.standings().rounds, ' ', match.stages()->count(), ' ',
               join(match.standings().winners(), ","));
  };
  CHECK(rounds_and_winner(1) == "2 1 human#2");
  CHECK(rounds_and_winner(2) == "3 1 human#2");
  CHECK(rounds_and_winner(4) == "4 1 human");
}

TEST_CASE("balanced seats let everyone sit everywhere and follow everyone", "[formats]") {
  for (int seats = 3; seats <= SIM_MAX_SEATS; ++seats) {
    const int runs = (seats % 2 == 0 ? 2 : 1) * (seats - 1);
    const Match match(
        event_of(seats, {cat("match.rounds=", seats * runs), "match.random_opening=1"},
                 "four-colour"),
        1);
    std::map<std::pair<int, int>, int> follows;
    for (int run = 0; run < runs; ++run) {
      std::set<std::pair<int, int>> seated;
      for (int round = 1; round <= seats; ++round) {
        const sim_seating seating = match.pairing(run * seats + round).seating;
        REQUIRE(static_cast<int>(seating.opening) == run);
        for (int seat = 0; seat < seats; ++seat) {
          REQUIRE((run > 0 || round > 1 || static_cast<int>(seating.players[seat]) == seat));
          seated.emplace(seat, seating.players[seat]);
          ++follows[{seating.players[seat], seating.players[(seat + 1) % seats]}];
        }
      }
      REQUIRE(std::ssize(seated) == seats * seats);
    }
    REQUIRE(std::ssize(follows) == seats * (seats - 1));
    for (const auto& [pair, count] : follows) REQUIRE(count == runs * seats / (seats - 1));
  }
}

TEST_CASE("a shared rank shares the points of its places", "[formats]") {
  const Setup setup = event_of(4, {"match.points.places=[5,3,1]"}, "four-colour");
  const sim_result result{4, {0, 1, 2, 3}, {2, 1, 4, 2}};
  CHECK(std::vector{setup.format->score(result, 0), setup.format->score(result, 1),
                    setup.format->score(result, 2)} == std::vector<double>{2, 5, 0});
}

TEST_CASE("the intervals of the ratings cover as often as they claim", "[formats]") {
  constexpr double advantage = 60;
  constexpr int trials = 400;
  Random random(4);
  const auto uniform = [&] { return random.below(1'000'000) / 1e6; };
  struct Trial {
    int players;
    std::vector<std::string> settings;
    double spread;
    double most_covered;  // with five rounds a player, the intervals may be cautious
  };
  for (const auto& [players, settings, spread, most_covered] : std::vector<Trial>{
           {8, {"match.plugin=round-robin", "match.rounds=10"}, 400, 0.97},
           {8, {"match.plugin=gauntlet", "match.challengers=2", "match.rounds=30"}, 400, 0.97},
           {27, {"match.plugin=swiss"}, 400, 0.995},
           {27, {"match.plugin=swiss"}, 1500, 0.995}}) {
    const Setup setup = event_of(players, settings);
    double covered = 0;
    double seat_covered = 0;
    for (int trial = 0; trial < trials; ++trial) {
      std::vector<double> elo(players);
      for (double& each : elo) each = spread * uniform();
      const double mean = std::accumulate(elo.begin(), elo.end(), 0.0) / players;
      Match match(setup, trial);
      const Standings& standings =
          decide(match, [&](sim_result& result) {
            const bool first_wins =
                uniform() <
                1 / (1 +
                     std::pow(10,
                              (elo[result.players[1]] - elo[result.players[0]] - advantage) / 400));
            result.ranks[0] = first_wins ? 1 : 2, result.ranks[1] = first_wins ? 2 : 1;
          }).standings();
      const auto holds = [](const Elo& fit, double truth) {
        return fit.low <= truth && truth <= fit.high ? 1 : 0;
      };
      for (int player = 0; player < players; ++player)
        covered += holds(*standings.players[player].rating, elo[player] - mean);
      seat_covered += holds(*standings.seat_advantage, advantage);
    }
    // The lower limits are three standard errors below 95%.
    const double share = covered / (trials * players);
    INFO(settings[0] << ' ' << spread << ": " << share << ' ' << seat_covered / trials);
    CHECK((0.937 < share && share <= most_covered));
    CHECK((0.917 < seat_covered / trials && seat_covered < trials));
  }
}

}  // namespace sim::test
