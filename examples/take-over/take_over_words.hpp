// What the rule tells its players.
#pragma once

#include <sim/rule.hpp>

struct TakeOverWords : sim::Rule {
  static void tell_rules(sim::Story& story) {
    story.tell(sim::says::take_turns);
    story.tell("In place of that, you may rub out a line of your own");
    story.tell("Or take over a line of your rival that touches no other line of its colour");
    story.tell(sim::says::closing_wins);
  }
  static void tell_goal(const auto& /*game*/, int /*seat*/, sim::Story& story) {
    story.tell(sim::says::needs);
  }
  static void tell_turn(const auto& game, sim::Story& story) {
    if (game.lines(game.mover).any() || game.lines(game.after(game.mover)).any())
      story.tell("Draw a line, rub out your own, or take any that is marked");
  }
  static void tell_refusal(const auto& /*game*/, sim::Line /*line*/, sim::Story& story) {
    story.tell("{move} is safe, because it touches another line of its colour");
  }

  static constexpr const char* translated = R"({"pt": {
    "A move may also rub out a line of your own, or take one over; a triangle wins.":
      "Uma jogada também pode apagar uma linha sua, ou tomar uma do rival; um triângulo ganha.",
    "In place of that, you may rub out a line of your own":
      "Em vez disso, você pode apagar uma linha sua",
    "Or take over a line of your rival that touches no other line of its colour":
      "Ou tomar uma linha do rival que não encoste em outra da mesma cor",
    "Draw a line, rub out your own, or take any that is marked":
      "Pinte uma linha, apague uma sua, ou tome alguma que esteja marcada",
    "{move} is safe, because it touches another line of its colour":
      "{move} está protegida, porque encosta em outra linha da mesma cor",
    "Can be taken over":
      "Pode ser tomada"}})";
};
