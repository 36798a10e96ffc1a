#include <array>
#include <chrono>

#include "base/text.hpp"
#include "check/check.hpp"

namespace sim::conformance {
namespace {

std::uint64_t seed_for(const Probe& probe) { return mix(probe.moves.size() + 1); }

// A strategy may give up, but a check cannot pass on that.
Move ask(const StrategyInstance& strategy, const Probe& probe, const Position& position,
         std::int32_t stop = 0) {
  Reason reason{};
  const Move move =
      strategy.choose({position, position.status().mover, position.moves(), probe.moves,
                       seed_for(probe), probe.setup.move_time, nullptr, &stop},
                      reason);
  if (move == SIM_NO_MOVE) throw Flaw("it gave up: " + printable(reason.data()));
  return move;
}

const StrategyInstance& tested(const Probe& probe) { return *probe.setup.players[0].strategy; }

bool is_legal(const Probe& probe, Move move) {
  return move < SIM_MAX_LINES + SIM_MAX_ACTIONS && probe.position.moves().has(move);
}

void legal(const Probe& probe) {
  expect(is_legal(probe, ask(tested(probe), probe, probe.position)), "it chose an illegal move");
}

void deterministic_strategy(const Probe& probe) {
  const StrategyInstance fresh(tested(probe).recipe());
  expect(fresh.ready(), "it refused a setup that it had accepted");
  const Move first = ask(fresh, probe, probe.position);
  Random random(seed_for(probe));
  expect(!fresh.is_uniform() || first == probe.position.moves().pick(random),
         "it chose another move than turn.legal.pick(turn.random); remove .uniform from info");
  expect(ask(tested(probe), probe, probe.position) == first,
         "the same turn gave another move; take all chances from turn.random, and let no earlier "
         "turn matter");
}

void read_only(const Probe& probe) {
  const Position copy =
      probe.position;  // NOLINT(performance-unnecessary-copy-initialization): it may be changed
  ask(tested(probe), probe, copy);
  expect(copy == probe.position, "it changed the state that it was shown; try moves on a copy");
}

void stops(const Probe& probe) {
  const auto start = std::chrono::steady_clock::now();
  expect(is_legal(probe, ask(tested(probe), probe, probe.position, 1)),
         "told to stop, it chose an illegal move");
  expect(std::chrono::steady_clock::now() - start < std::chrono::seconds(2),
         "told to stop, it thought on for over 2 s; watch turn.stopped()");
}

constexpr std::array<Check, 4> strategy_list{{{"legal", legal},
                                              {"deterministic", deterministic_strategy},
                                              {"read-only", read_only},
                                              {"stops", stops}}};

}  // namespace

std::span<const Check> strategy_checks() { return strategy_list; }

}  // namespace sim::conformance
