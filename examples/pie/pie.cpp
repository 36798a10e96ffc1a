// The pie rule: seats exchange colours. Once that chance has passed, the fast paths apply.
#include <utility>

#include "pie_words.hpp"

struct Pie : PieWords {
  static constexpr sim::Info info{
      .name = "pie",
      .summary = "Standard, but the second player may take over the first line.",
      .goal = sim::Goal::avoid,
      .symmetric = true,
      .translations = translated};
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
    game.tell(sim::says::swapped);
    game.next_turn();
  }

  bool goal_holds(const auto& game) const { return game.memory.moves == 2; }
};

SIM_PLUGIN(Pie)
