// The rule, not the engine, says when a turn ends.
#include <sim/rule.hpp>

struct SeveralLines : sim::Rule {
  static constexpr sim::Info info{
      .name = "several-lines",
      .summary = "Colour one line or more, then end your turn; a triangle loses.",
      .symmetric = true,
      .translations = R"({"pt": {
        "Colour one line or more, then end your turn; a triangle loses.":
          "Pinte uma linha ou mais, e encerre a vez; um triângulo perde.",
        "The most lines in one turn.":
          "O máximo de linhas em uma vez.",
        "Take turns to colour up to {count} {count:line|lines}":
          "Cada um, na sua vez, pinta até {count} {count:linha|linhas}"}})"};
  static constexpr std::array actions{"end"};
  struct Memory {
    int drawn;  // in this turn
  };
  int most = 3;

  static void declare(auto& params) {
    params.add("most", &SeveralLines::most, "The most lines in one turn.", 1, SIM_MAX_LINES);
  }

  void play(auto& game, sim::Line line) const {
    if (game.draw(line)) game.eliminate(game.mover);
    if (++game.memory.drawn == most) end_turn(game);
  }

  bool offers(const auto& game, int /*action*/) const { return game.memory.drawn > 0; }

  void act(auto& game, int /*action*/) const {
    game.tell(sim::says::ended_turn);
    end_turn(game);
  }

  static void end_turn(auto& game) {
    game.memory.drawn = 0;
    game.next_turn();
  }

  static sim::Contest contest(const auto& /*game*/) { return sim::Contest::outlast; }

  void tell_rules(sim::Story& story) const {
    story.tell(sim::Say("Take turns to colour up to {count} {count:line|lines}").count(most));
    story.tell(sim::says::closing_loses);
    story.tell(sim::says::full_draws);
  }
  static void tell_goal(const auto& /*game*/, int /*seat*/, sim::Story& story) {
    story.tell(sim::says::avoids);
  }
  void tell_turn(const auto& game, sim::Story& story) const {
    if (offers(game, 0)) story.tell(sim::says::draw_or_end);
  }
  static void tell_action(const auto& /*game*/, int /*action*/, sim::Story& story) {
    story.tell(sim::says::end_turn);
  }
};

SIM_PLUGIN(SeveralLines)
