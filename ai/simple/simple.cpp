// Strategies that look no further than their own move.
#include <sim/strategy.hpp>

struct AnyMove : sim::Strategy {
  static constexpr sim::Info info{"random", "Any legal move."};

  sim::Move choose(sim::Turn& turn) override { return turn.legal.pick(turn.random); }
};

struct Careless : sim::Strategy {
  static constexpr sim::Info info{"careless",
                                  "A random move; if it would lose at once, one more draw."};

  sim::Move choose(sim::Turn& turn) override {
    const sim::Move move = turn.legal.pick(turn.random);
    const bool loses = turn.position().after(move).status().ranks[turn.seat] > 1;
    return loses ? turn.legal.pick(turn.random) : move;
  }
};

struct Safe : sim::Strategy {
  static constexpr sim::Info info{
      "safe", "Wins at once if it can, else a random move that does not lose at once."};

  sim::Move choose(sim::Turn& turn) override {
    return turn.position().outlook(turn.seat).sensible().pick(turn.random);
  }
};

SIM_PLUGIN(AnyMove, Careless, Safe)
