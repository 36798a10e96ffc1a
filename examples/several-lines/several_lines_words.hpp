// What the rule tells its players.
#pragma once

#include <sim/rule.hpp>

struct SeveralLinesWords : sim::Rule {
  int most = 3;  // lines in a turn

  void tell_rules(sim::Story& story) const {
    story.tell(sim::Say("Take turns to colour up to {count} {count:line|lines}").count(most));
    story.tell(sim::says::closing_loses);
    story.tell(sim::says::full_draws);
  }
  static void tell_goal(const auto& /*game*/, int /*seat*/, sim::Story& story) {
    story.tell(sim::says::avoids);
  }
  static void tell_turn(const auto& game, sim::Story& story) {
    if (game.memory.drawn > 0) story.tell(sim::says::draw_or_end);
  }
  static void tell_action(const auto& /*game*/, int /*action*/, sim::Story& story) {
    story.tell(sim::says::end_turn);
  }

  static constexpr const char* translated = R"({"pt": {
    "Colour one line or more, then end your turn; a triangle loses.":
      "Pinte uma linha ou mais, e encerre a vez; um triângulo perde.",
    "The most lines in one turn.":
      "O máximo de linhas em uma vez.",
    "Take turns to colour up to {count} {count:line|lines}":
      "Cada um, na sua vez, pinta até {count} {count:linha|linhas}"}})";
};
