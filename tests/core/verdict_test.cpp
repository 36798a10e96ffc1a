#include <map>
#include <numeric>

#include <sim/random.hpp>

#include "support/catch.hpp"
#include "view/analysis.hpp"

namespace sim::test {
namespace {

using Wins = std::vector<std::uint64_t>;

Sample rounds_between(const char* players, const Wins& wins, std::uint64_t draws = 0) {
  const std::uint64_t rounds = std::accumulate(wins.begin(), wins.end(), draws);
  return {players, "", rounds, wins, draws, {{30, rounds}}};
}

// Of a game in which skill matters.
Analysis analysis_with(const std::vector<Sample>& levels) {
  return {.seats = static_cast<int>(levels[0].seat_wins.size()),
          .seconds = 10,
          .levels = levels,
          .strongest = "strong",
          .skill = {"", 100, 95}};
}

Analysis strong_players_win(const Wins& wins, std::uint64_t draws = 0) {
  return analysis_with({rounds_between("strong", wins, draws)});
}

std::string headline_of(const Analysis& analysis) {
  return analysis.judgement()["fairness"]["kind"].text;
}

}  // namespace

TEST_CASE("56%, 24% and 20% are never fair", "[core]") {
  const Analysis few = strong_players_win({14, 6, 5});
  CHECK(headline_of(few) == "unknown");
  CHECK(few.grade() == std::string("unclear"));
  CHECK(few.longer_seconds() == 40);
  CHECK_THAT(few.verdict(), contains("Cannot tell yet") && contains("56%, 24% and 20% of 25"));

  const Analysis many = strong_players_win({56, 24, 20});
  CHECK(headline_of(many) == "unfair");
  CHECK(!many.longer_seconds());
  CHECK(many.verdict() == "Playable, but seat 1 wins 56% of the rounds between strong players.");
  CHECK(to_json(many.describe()["fairness"]["ahead"]) == "[1]");
}

TEST_CASE("fair and unfair each take the whole interval", "[core]") {
  const auto [wins, draws, headline] = GENERATE(table<Wins, int, std::string>({
      {{5, 5}, 0, "unknown"},
      {{40, 40}, 0, "unknown"},
      {{50, 50}, 0, "fair"},
      {{560, 440}, 0, "fair"},
      {{590, 410}, 0, "unknown"},
      {{620, 380}, 0, "unknown"},
      {{360, 640}, 0, "unfair"},
      {{19, 0}, 0, "unknown"},
      {{20, 0}, 0, "unfair"},
      {{10, 10}, 60, "unknown"},
      {{170, 350}, 480, "unfair"},
      {{0, 0}, 20, "unknown"},
      {{0, 0}, 100, "drawn"},
      {{100, 100, 100}, 0, "fair"},
      {{390, 390, 220}, 0, "behind"},
      {Wins(8, 50), 0, "unknown"},
      {Wins(8, 250), 0, "fair"},
  }));
  const Analysis analysis = strong_players_win(wins, draws);
  INFO(analysis.verdict());
  CHECK(headline_of(analysis) == headline);
  CHECK((analysis.grade() == std::string("good")) == (headline == "fair"));
  CHECK(analysis.longer_seconds().has_value() == (headline == "unknown"));
}

TEST_CASE("a game just past a limit is seldom called fair, and one just within it seldom unfair",
          "[core]") {
  constexpr int trials = 1000;
  const std::vector<int> percents = GENERATE(std::vector{60, 40}, std::vector{30, 30, 20, 20});
  Random random(1);
  std::map<std::string, int> said;
  for (int trial = 0; trial < trials; ++trial) {
    Wins wins(percents.size());
    for (int round = 0; round < 500; ++round) {
      std::size_t seat = 0;
      for (int lot = random.below(100); lot >= percents[seat]; ++seat) lot -= percents[seat];
      ++wins[seat];
    }
    ++said[strong_players_win(wins).fairness().name()];
  }
  CHECK(said["fair"] < 0.05 * trials);
  CHECK(said["unfair"] < 0.065 * trials);  // 5%, and the noise of so few trials
}

TEST_CASE("weaker players can show a lead, but not fairness", "[core]") {
  const Sample even = rounds_between("casual", {500, 500});
  const Sample uneven = rounds_between("casual", {800, 200});
  CHECK(headline_of(analysis_with({even})) == "unknown");
  const Analysis early = analysis_with({even, rounds_between("strong", {5, 5})});
  CHECK(early.verdict() ==
        "Cannot tell yet whether it is fair: strong players have played too few rounds.");
  CHECK(headline_of(analysis_with({uneven, rounds_between("strong", {5, 5})})) == "unknown");
  CHECK(headline_of(analysis_with({uneven, rounds_between("strong", {200, 200})})) == "fair");
  const Analysis agreed = analysis_with({uneven, rounds_between("strong", {8, 2})});
  CHECK_THAT(agreed.verdict(), contains("seat 1 wins 80% of the rounds between casual players"));
  CHECK(agreed.longer_seconds());
}

TEST_CASE("a fair game is good only once skill has shown", "[core]") {
  Analysis analysis = strong_players_win({200, 200});
  analysis.skill = {"", 30, 18};
  CHECK(analysis.grade() == std::string("unclear"));
  CHECK_THAT(analysis.verdict(), contains("Cannot tell yet whether skill matters. It is fair"));
  CHECK(analysis.longer_seconds());
}

TEST_CASE("teams share the rounds as sides, whatever their size", "[core]") {
  const auto pair_against_one = [](std::uint64_t pair, std::uint64_t one) {
    Analysis analysis = strong_players_win({pair, one});
    analysis.seats = 3;
    analysis.teams = Teams({SIM_TRAIT_TEAMS, 0, {0b100, 0, 0b001}});
    analysis.levels[0].seat_wins = {pair, one, pair};
    return analysis;
  };
  const Analysis even = pair_against_one(204, 196);
  CHECK_THAT(even.verdict(), contains("It is fair") && contains("teams win 51% and 49% of 400"));
  CHECK(even.table()[0] == std::vector<std::string>{"Players", "Rounds", "Seats 1 & 3 win",
                                                    "Seat 2 wins", "Draws", "Lines"});
  const Analysis uneven = pair_against_one(300, 100);
  CHECK_THAT(uneven.verdict(), contains("the team of seat 1 wins 75%"));
  CHECK(to_json(uneven.describe()["fairness"]["ahead"]) == "[1, 3]");
}

TEST_CASE("a forced win that the players miss is named", "[core]") {
  const auto solved = [](const Wins& wins, Outcome value) {
    Analysis analysis = strong_players_win(wins);
    analysis.solved = {0, value, std::nullopt};
    return analysis;
  };
  const Analysis saturation = solved({26, 74}, Outcome::win);
  CHECK(saturation.verdict() ==
        "Playable, but strong players miss the win that seat 1 can force, and so seat 2 wins 74% "
        "of the rounds.");
  CHECK(to_json(saturation.judgement()["fairness"]) == R"({"kind": "missed", "seat": 0})");
  CHECK(to_json(saturation.describe()["missed_win"]) == R"({"seat": 1, "share": 0.74})");

  const Analysis classic = solved({192, 208}, Outcome::loss);
  CHECK(headline_of(classic) == "fair");
  CHECK_THAT(classic.verdict(), contains("In 48% of their rounds, strong players miss the win "
                                         "that seat 2 can force."));
  CHECK(!solved({26, 74}, Outcome::loss).missed_win());
  CHECK(!solved({26, 74}, Outcome::draw).missed_win());
  CHECK_THAT(solved({26, 74}, Outcome::draw).verdict(), contains("miss the draw"));
  CHECK(!solved({500, 500}, Outcome::draw).misses_draw());
  CHECK(headline_of(solved({220, 390, 390}, Outcome::win)) == "missed");
  CHECK(headline_of(solved({390, 390, 220}, Outcome::win)) == "behind");
}

}  // namespace sim::test
