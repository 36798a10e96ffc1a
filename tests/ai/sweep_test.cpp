#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/setups.hpp"

namespace sim::test {
namespace {

// With a budget so small that the sweep is quick.
std::string hurried(const Part& strategy) {
  std::string text = strategy.name;
  if (strategy.param("nodes") != nullptr) text += ":nodes=30";
  if (strategy.param("playouts") != nullptr) text += ":playouts=1";
  return text;
}

}  // namespace

// A person and an external bot need somebody at the other end, and have tests of their own.
TEST_CASE("every rule, board and strategy plays to the end or is refused with a reason",
          "[ai][exhaustive]") {
  std::vector<std::string> strategies;
  for (const Part& part : catalog().registry.all())
    if (part.kind == Kind::strategy && !part.person && part.param("command") == nullptr)
      strategies.push_back(hurried(part));
  REQUIRE(std::count(strategies.begin(), strategies.end(), "random") == 1);

  std::set<std::string> played;
  for (const Part& rule : catalog().registry.all())
    for (int dots = 0; rule.kind == Kind::rule && dots <= 40; ++dots)
      for (int seats = 0; seats <= 9; ++seats) {
        const std::vector<std::string> settings{
            "rule.plugin=" + rule.name, cat("board.dots=", dots), cat("board.seats=", seats)};
        INFO(join(settings, " "));
        std::vector<std::string> players(std::max(seats, 1), "random");
        if (dots < 3 || dots > 32 || seats < rule.abi->min_seats || seats > rule.abi->max_seats) {
          REQUIRE_THROWS_WITH(variant("standard", settings, join(players, ",")),
                              contains(dots < 3 || dots > 32 ? "board.dots: " : "board.seats: "));
          continue;
        }
        for (const std::string& strategy : strategies) {
          players[dots % seats] = strategy;
          const Standings standings =
              play_match(variant("standard", settings, join(players, ",")), dots);
          REQUIRE((standings.rounds == 1 && standings.players[dots % seats].forfeits == 0));
          played.insert(rule.name);
        }
      }
  CHECK(played.contains("standard"));
}

}  // namespace sim::test
