#include <map>
#include <set>

#include "base/text.hpp"
#include "config/describe.hpp"
#include "match/lasting_teams.hpp"
#include "support/catch.hpp"
#include "support/setups.hpp"
#include "view/wording.hpp"

namespace sim::test {
namespace {

using PlayerSet = std::set<std::uint32_t>;

// The players are called A, B and so on.
Setup team_game(int seats, const std::string& teams, std::vector<std::string> settings,
                int players = 0) {
  std::vector<std::string> named(players > 0 ? players : seats);
  for (char name = 'A'; std::string & player : named) player = cat("random:name=", name++);
  settings.insert(settings.end(),
                  {cat("board.seats=", seats), "board.dots=8", "rule.teams=" + teams});
  return variant("custom", settings, join(named, ","));
}

std::set<PlayerSet> partners_at(const sim_seating& seating, const Setup& setup) {
  std::map<int, PlayerSet> by_team;
  for (int seat = 0; seat < setup.seats(); ++seat)
    by_team[setup.rule->teams().first(seat)].insert(seating.players[seat]);
  std::set<PlayerSet> teams;
  for (const auto& [first, players] : by_team) teams.insert(players);
  return teams;
}

// Each round's players by seat, as in "ABCD BADC".
std::string seatings_of(const Setup& setup) {
  const Match match(setup, 1);
  std::vector<std::string> rounds(setup.rounds());
  for (std::uint64_t round = 0; round < rounds.size(); ++round)
    for (int seat = 0; seat < setup.seats(); ++seat)
      rounds[round] += setup.players[match.pairing(round + 1).seating.players[seat]].name;
  return join(rounds, " ");
}

}  // namespace

TEST_CASE("teams take turns to start, and so do partners", "[formats]") {
  CHECK(seatings_of(team_game(4, "[[1,3],[2,4]]", {"match.rounds=4"})) == "ABCD BADC CDAB DCBA");
  CHECK(seatings_of(team_game(4, "[[1,2],[3,4]]", {"match.rounds=4"})) == "ABCD CDAB BADC DCBA");
  CHECK(seatings_of(team_game(3, "[[1,3]]", {"match.rounds=2"})) == "ABC CBA");
  CHECK(seatings_of(team_game(4, "[[1,3],[2,4]]", {"match.rounds=4", "match.first=rotate"})) ==
        "ABCD BCDA CDAB DABC");
}

TEST_CASE("each opening is played from every seat that a player's team can have", "[formats]") {
  const auto [seats, teams] = GENERATE(table<int, std::string>({{4, "[[1,4],[2,3]]"},
                                                                {4, "[[2,4]]"},
                                                                {5, "[[1,3,5],[2,4]]"},
                                                                {6, "[[1,4],[2,5],[3,6]]"},
                                                                {7, "[[1,2],[4,7]]"},
                                                                {8, "[[1,3,5,7],[2,4,6,8]]"}}));
  INFO(teams);
  const Setup setup = team_game(seats, teams, {"match.rounds=48", "match.random_opening=2"});
  const Match match(setup, 1);
  std::map<std::uint64_t, std::vector<std::multiset<std::uint32_t>>> seated;  // by opening and seat
  for (std::uint64_t number = 1; number <= setup.rounds(); ++number) {
    const sim_seating seating = match.pairing(number).seating;
    REQUIRE(partners_at(seating, setup) == partners_at({{0, 1, 2, 3, 4, 5, 6, 7}, 0, 0}, setup));
    REQUIRE(seating.opening_moves == 2);
    seated[seating.opening].resize(seats);
    for (int seat = 0; seat < seats; ++seat)
      seated[seating.opening][seat].insert(seating.players[seat]);
  }
  CHECK(seated.size() >= 4);
  const Teams sides = setup.rule->teams();
  for (const auto& [opening, by_seat] : seated)
    for (int seat = 0; seat < seats; ++seat)
      for (int player = 0; player < seats; ++player)
        REQUIRE(by_seat[seat].count(player) ==
                (sides.size(player) == sides.size(seat) ? by_seat[seat].count(seat) : 0));
}

TEST_CASE("in a tournament, partners stay together for the rounds of a table", "[formats]") {
  const std::string format = GENERATE("round-robin", "swiss");
  const Setup setup =
      team_game(4, "[[1,2],[3,4]]", {"match.plugin=" + format, "match.rounds=4"}, 8);
  Match match(setup, 1);
  REQUIRE(match.offered() >= 8);
  for (std::uint64_t first = 1; first < match.offered(); first += 4) {
    PlayerSet starters;
    for (std::uint64_t number = first; number < first + 4; ++number) {
      const sim_seating seating = match.pairing(number).seating;
      REQUIRE(partners_at(seating, setup) == partners_at(match.pairing(first).seating, setup));
      starters.insert(seating.players[0]);
    }
    REQUIRE(starters.size() == 4);
  }
  CHECK(lasting_teams(play_match(setup, 1)).empty());
}

TEST_CASE("only a game with teams is seated by them", "[formats]") {
  CHECK(settings_of(variant("partners"))["match"]["first"].text == "teams");
  CHECK(settings_of(variant("four-colour"))["match"]["first"].text == "balanced");
  CHECK(settings_of(variant("standard"))["match"]["first"].text == "rotate");
  CHECK_THROWS_WITH(variant("standard", {"match.first=teams"}), contains("has no teams"));
  CHECK(variant("partners", {"match.rounds=2"}).warnings.empty());
  CHECK_THAT(variant("partners", {"match.rounds=3"}).warnings.at(0),
             contains("the teams cannot") && contains("multiple of 2"));
}

TEST_CASE("the standings name partners as a team for as long as they are one", "[formats]") {
  const auto after = [](const Setup& setup, const std::vector<int>& winning_seats) {
    Match match(setup, 1);
    OwnedRound owned(setup, 1);
    for (const int winner : winning_seats) {
      owned.round.start(match.next_pairing());
      for (int seat = 0; seat < setup.seats(); ++seat)
        owned.log.result.ranks[seat] = setup.rule->teams().together(seat, winner) ? 1 : 3;
      match.take(owned.log);
    }
    return match.conclude();
  };
  const Setup setup = team_game(4, "[[1,3],[2,4]]", {"match.rounds=2"});
  CHECK(points_line(after(setup, {}), {}) == "Points: A & C 0, B & D 0.");
  CHECK(outcome_of(after(setup, {1})) == "Unfinished; ahead so far: B & D.");
  CHECK(outcome_of(after(setup, {0, 0})) == "A tie: A & C and B & D.");
  const Standings won = after(setup, {1, 0});
  CHECK(outcome_of(won) == "B and D win the match.");
  CHECK(to_json(won.describe()["teams"]) == R"([["A", "C"], ["B", "D"]])");
  const auto table = standings_table(won);
  REQUIRE(table.size() == 3);
  CHECK(join(table[1], "|") == "1|B & D|2|2|0|0|0|1-0-0|1-0-0|1-0-0|1-0-0");
  CHECK(join(table[2], "|") == "2|A & C|0|0|0|2|0|0-0-1|0-0-1|0-0-1|0-0-1");
  CHECK(outcome_of(after(team_game(3, "[[1,3]]", {"match.rounds=2"}), {1, 1})) ==
        "B wins the match.");

  const Standings mixed =
      after(team_game(4, "[[1,2],[3,4]]", {"match.rounds=2", "match.first=rotate"}), {0, 0});
  CHECK(standings_table(mixed).size() == 5);
  CHECK(points_line(mixed, {"A", "B"}) == "Points: A 1, B 2.");
  CHECK(mixed.describe().find("teams") == nullptr);
}

}  // namespace sim::test
