#include "plugins/growth.hpp"

#include "support/catch.hpp"
#include "support/setups.hpp"

namespace sim::test {
namespace {

// sim_strategy_api as 1.0 had it, followed by whatever the plugin keeps next in memory.
struct FirstTable {
  std::uint32_t size = 2 * sizeof(void*);
  sim_move (*choose)(void*, const sim_turn*) = [](void*, const sim_turn*) -> sim_move {
    return SIM_NO_MOVE;
  };
  int (*neighbour)(void*) = [](void*) { return 1; };
};

// Plays a move with the strategy `random`, whose table of functions is replaced by `table`.
std::string forfeit_with(const FirstTable& table) {
  Setup setup = variant("standard", {}, "random,random");
  Instance::Recipe recipe = setup.players[0].strategy->recipe();
  sim_component component = *recipe.part.abi;
  component.api = &table;
  const std::array<const sim_component*, 2> components{&component, nullptr};
  const sim_plugin plugin{sizeof plugin, SIM_REVISION, components.data(), nullptr};
  std::vector<std::string> problems;
  const std::vector<Part> parts = parts_of(&plugin, "test", nullptr, problems);
  if (parts.empty()) return problems.at(0);

  recipe.part = parts[0];
  setup.players[0].strategy = std::make_shared<const StrategyInstance>(recipe);
  OwnedRound owned(setup, 1);
  owned.round.start(Match(setup, 1).next_pairing());
  owned.round.ask();
  return owned.log.forfeits()[0].reason.data();
}

}  // namespace

TEST_CASE("a struct is read as far as its size says, and no further", "[core]") {
  static_assert(sizeof(sim_strategy_api) > FirstTable().size, "this struct has grown since 1.0");
  CHECK(forfeit_with({}) == "returned no move");
  CHECK_THROWS_WITH(forfeit_with({.size = sizeof(sim_strategy_api)}),
                    contains("against no player"));
  CHECK_THAT(forfeit_with({.size = sizeof(void*)}), contains("too short"));
}

TEST_CASE("a struct of a later release is cut to what is known", "[core]") {
  struct Later {
    sim_plugin known;
    std::uint64_t more;
  };
  const Later later{{sizeof(Later), 7, nullptr, nullptr}, 1};
  CHECK(at_full_size(&later.known)->size == sizeof(sim_plugin));
  CHECK(at_full_size(&later.known)->revision == 7);
}

}  // namespace sim::test
