#include <sim/rule.hpp>

struct Reverse : sim::Rule {
  static constexpr sim::Info info{.name = "reverse",
                                  .summary = "Close a triangle in your colour and you win.",
                                  .goal = sim::Goal::achieve,
                                  .symmetric = true,
                                  .translations = R"({"pt": {
        "Close a triangle in your colour and you win.":
          "Quem fecha um triângulo da própria cor ganha."}})"};

  void play(auto& game, sim::Line line) const {
    if (game.draw(line)) game.win(game.mover);
    game.next_turn();
  }

  static void tell_rules(sim::Story& story) {
    story.tell(sim::says::take_turns);
    story.tell(sim::says::closing_wins);
    story.tell(sim::says::full_draws);
  }
};

SIM_PLUGIN(Reverse)
