// More colours than seats: an action picks the colour of the next line.
#include <sim/rule.hpp>

struct ThreeColours : sim::Rule {
  static constexpr sim::Info info{
      .name = "three-colours",
      .summary = "Pick one of three colours, then a line; a triangle in one colour loses.",
      .symmetric = true,
      .colours = 3,
      .translations = R"({"pt": {
        "Pick one of three colours, then a line; a triangle in one colour loses.":
          "Escolha uma de três cores, e depois uma linha; um triângulo de uma só cor perde.",
        "Close {shape} in any one colour and you lose":
          "Quem fecha {shape} de uma só cor perde"}})"};
  static constexpr std::array actions{"pen1", "pen2", "pen3"};

  struct Memory {
    int pen;  // 1 + the colour that has been picked, or 0
  };

  static bool offers(const auto& game, int /*action*/) { return game.memory.pen == 0; }
  static bool allows(const auto& game, sim::Line /*line*/) { return game.memory.pen != 0; }
  static void act(auto& game, int action) {
    game.memory.pen = 1 + action;
    game.tell(sim::says::picked.colour(action));
  }

  static void play(auto& game, sim::Line line) {
    const int seat = game.mover;
    game.colours[seat] = game.memory.pen - 1;
    if (game.draw(line)) game.eliminate(seat);
    // Leaving no trace of the pen lets a search recognise the position again.
    game.colours[seat] = seat;
    game.memory.pen = 0;
    game.next_turn();
  }

  static void tell_rules(sim::Story& story) {
    story.tell(sim::says::take_turns);
    story.tell(sim::says::any_colour.count(3));
    story.tell("Close {shape} in any one colour and you lose");
    story.tell(sim::says::full_draws);
  }
  static void tell_goal(const auto& /*game*/, int /*seat*/, sim::Story& story) {
    story.tell(sim::says::avoids_in_one_colour);
  }
  static void tell_turn(const auto& game, sim::Story& story) {
    const int pen = game.memory.pen;
    story.tell(pen == 0 ? sim::says::pick_colour : sim::says::draw_in.colour(pen - 1));
  }
  static void tell_action(const auto& /*game*/, int action, sim::Story& story) {
    story.tell(sim::says::pen.colour(action));
  }
  static void tell_refusal(const auto& /*game*/, sim::Line /*line*/, sim::Story& story) {
    story.tell(sim::says::colour_first);
  }
};

SIM_PLUGIN(ThreeColours)
