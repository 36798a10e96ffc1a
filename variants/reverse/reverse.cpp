#include <sim/rule.hpp>

struct Reverse : sim::Rule {
  static constexpr sim::Info info{.name = "reverse",
                                  .summary = "Close a triangle in your colour and you win.",
                                  .goal = sim::Goal::achieve,
                                  .symmetric = true};

  void play(auto& game, sim::Line line) const {
    if (game.draw(line)) game.win(game.mover);
    game.next_turn();
  }

  std::string explain() const {
    return "Take turns to colour a line. Close " + phrase(pattern) +
           " in your colour and you win. A full board is a draw.";
  }
};

SIM_PLUGIN(Reverse)
