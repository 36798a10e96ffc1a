// The pie rule: seats exchange colours. Once that chance has passed, the fast paths apply.
#include <utility>

#include <sim/rule.hpp>

struct Pie : sim::Avoidance {
  static constexpr sim::Info info{
      .name = "pie",
      .summary = "Standard, but seat 2 may answer the first line with swap.",
      .goal = sim::Goal::avoid,
      .symmetric = true};
  static constexpr std::array actions{"swap"};
  struct Memory {
    int moves;  // counted up to 2
  };

  void play(auto& game, sim::Line line) const {
    if (game.memory.moves < 2) ++game.memory.moves;
    Avoidance::play(game, line);
  }

  bool offers(const auto& game, int /*action*/) const { return game.memory.moves == 1; }

  void act(auto& game, int /*action*/) const {
    std::swap(game.colours[0], game.colours[1]);
    game.memory.moves = 2;
    game.next_turn();
  }

  bool goal_holds(const auto& game) const { return game.memory.moves == 2; }

  std::string explain() const {
    return "Close " + phrase(pattern) +
           " in your colour and you lose. Seat 2 may answer the first line with swap, and take it "
           "over.";
  }
};

SIM_PLUGIN(Pie)
