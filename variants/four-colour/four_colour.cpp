#include <sim/rule.hpp>

struct FourColour : sim::Avoidance {
  static constexpr sim::Info info{
      .name = "four-colour",
      .summary = "Close a triangle and you are out; the last one in wins.",
      .seats = {3, 8},
      .goal = sim::Goal::avoid,
      .symmetric = true,
      .translations = R"({"pt": {
        "Close a triangle and you are out; the last one in wins.":
          "Quem fecha um triângulo sai; ganha quem ficar por último.",
        "Close {shape} in your colour and you are out":
          "Quem fecha {shape} na própria cor sai do jogo",
        "On a full board those still in draw":
          "Com o tabuleiro cheio, empatam os que ainda estão no jogo",
        "With so many players, most rounds have no single winner":
          "Com tantos jogadores, a maioria das rodadas não tem um único vencedor"}})"};

  // On smaller boards so many colours share the lines that most rounds are drawn.
  static constexpr int default_seats = 4;
  static constexpr int default_dots(int seats) {
    return seats == 3 ? 10 : seats == 4 ? 16 : seats == 5 ? 24 : 32;
  }

  static void prepare(sim::Context& context) {
    if (context.seats() >= 7)
      context.warn(nullptr, "rounds of 7 or 8 seats seldom leave a sole winner, even on 32 dots",
                   "With so many players, most rounds have no single winner");
  }

  static void tell_rules(sim::Story& story) {
    story.tell(sim::says::take_turns);
    story.tell("Close {shape} in your colour and you are out");
    story.tell(sim::says::last_in_wins);
    story.tell("On a full board those still in draw");
  }
};

SIM_PLUGIN(FourColour)
