// Values that were computed without this engine.
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <map>

#include "base/files.hpp"
#include "match/record.hpp"
#include "support/catch.hpp"
#include "support/setups.hpp"
#include "view/sentences.hpp"

namespace sim::test {
namespace {

struct Odds {
  double first_wins = 0;
  double draw = 0;
};

// Exact, when each mover picks evenly among its legal moves, or among its sensible ones.
Odds exact_odds(const Position& position, bool sensible,
                std::map<std::pair<std::uint64_t, std::uint64_t>, Odds>& known) {
  const Status status = position.status();
  if (status.over())
    return {status.outcome(0) == Outcome::win ? 1.0 : 0.0,
            status.outcome(0) == Outcome::draw ? 1.0 : 0.0};
  const sim_view view = position.view();
  const auto [entry, added] = known.try_emplace({view.lines[0].words[0], view.lines[1].words[0]});
  if (!added) return entry->second;
  const MoveSet moves = sensible ? position.outlook(status.mover).sensible() : position.moves();
  for (const Move move : moves) {
    const Odds then = exact_odds(position.after(move), sensible, known);
    entry->second.first_wins += then.first_wins / moves.count();
    entry->second.draw += then.draw / moves.count();
  }
  return entry->second;
}

Odds exact_odds(const std::string& name, const std::string& opening, bool sensible) {
  std::map<std::pair<std::uint64_t, std::uint64_t>, Odds> known;
  const Setup setup = variant(name);
  return exact_odds(after(setup, opening), sensible, known);
}

// Within four standard errors.
Approx sampled(double chance, double rounds) {
  return Approx(chance * rounds).margin(4 * std::sqrt(rounds * chance * (1 - chance)));
}

}  // namespace

TEST_CASE("perft counts", "[variants]") {
  const auto check = [](const Setup& setup, const std::map<int, std::uint64_t>& counts) {
    for (const auto& [depth, count] : counts) CHECK(setup.start().perft(depth) == count);
  };
  for (const char* name : {"standard", "reverse"})
    check(variant(name),
          {{0, 1}, {1, 15}, {5, 360'360}, {6, 3'445'200}, {7, 29'646'000}, {8, 204'508'800}});
  check(variant("five-point"),
        {{6, 138'600}, {7, 508'320}, {8, 1'110'240}, {9, 1'624'320}, {10, 691'200}, {11, 0}});
  check(variant("five-point", {"rule.pattern=square"}),
        {{8, 1'684'800}, {9, 3'110'400}, {10, 2'073'600}});
  check(variant("four-colour", {"board.seats=3", "board.dots=5"}),
        {{8, 1'814'400}, {9, 3'602'880}, {10, 3'551'040}});
}

TEST_CASE("exact odds", "[variants]") {
  // All first lines are alike, so one stands for them all.
  CHECK(exact_odds("standard", "1-2", false).first_wins == Approx(0.398364).margin(5e-7));
  CHECK(exact_odds("standard", "1-2", true).first_wins == Approx(0.5031).margin(5e-5));
  const Odds five = exact_odds("five-point", "", false);
  CHECK(five.first_wins == Approx(0.383333).margin(5e-7));
  CHECK(five.draw == Approx(0.047619).margin(5e-7));
}

TEST_CASE("the strategies random and safe, and the playouts, play at those odds", "[variants]") {
  constexpr int rounds = 100'000;
  const auto played = [](const char* name, const char* players) {
    return play_match(variant(name, {"match.rounds=100000"}, players), 1);
  };
  CHECK(played("standard", "random,random").seat_wins[0] == sampled(0.398364, rounds));
  CHECK(played("standard", "safe,safe").seat_wins[0] == sampled(0.5031, rounds));
  const Standings five = played("five-point", "random,random");
  CHECK(five.seat_wins[0] == sampled(0.383333, rounds));
  CHECK(five.players[0].results.draws == sampled(0.047619, rounds));

  const Setup standard = variant("standard");
  CHECK(standard.start().playouts(SIM_PLAYOUT_UNIFORM, rounds, 1).wins[0] ==
        sampled(0.398364, rounds));
  CHECK(standard.start().playouts(SIM_PLAYOUT_SAFE, rounds, 1).wins[0] == sampled(0.5031, rounds));
}

// These pin the seeds too: a change here means that old seeds play other matches. To write the
// files anew, set SIM_UPDATE_GOLDEN; that run still fails for each file that it changes.
TEST_CASE("golden playthroughs", "[variants]") {
  std::vector<std::string> played;
  for (const VariantFile& file : catalog().variants) {
    played.push_back(file.name);
    const int seats = variant(file.name).seats();
    const Setup setup = variant(file.name, {},
                                seats == 2   ? "safe,easy"
                                : seats == 3 ? "safe,careless,easy"
                                             : "safe,careless,easy,random");
    OwnedRound owned(setup, 7);
    std::string text;
    for (std::uint64_t number = 1; number <= setup.rounds(); ++number) {
      owned.round.start(Match(setup, 7).pairing(number));
      play_out(owned.round);
      RoundLines(setup).write(owned.log, text);
      text += ending_of(Scene(owned.round)) + '\n';
    }
    const std::string path = SIM_SOURCE "/tests/variants/golden/" + file.name + ".txt";
    CHECK(text == (std::filesystem::exists(path) ? read_text(path, 1) : ""));
    if (std::getenv("SIM_UPDATE_GOLDEN") != nullptr) write_text(path, text);
  }
  CHECK(std::count(played.begin(), played.end(), "standard") == 1);
}

}  // namespace sim::test
