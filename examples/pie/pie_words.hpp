// What the rule tells its players.
#pragma once

#include <sim/rule.hpp>

struct PieWords : sim::Avoidance {
  static void tell_rules(sim::Story& story) {
    story.tell(sim::says::take_turns);
    story.tell(sim::says::closing_loses);
    story.tell(sim::says::may_swap);
    story.tell(sim::says::full_draws);
  }
  static void tell_turn(const auto& game, sim::Story& story) {
    if (game.memory.moves == 1) story.tell(sim::says::draw_or_swap);
  }
  static void tell_action(const auto& /*game*/, int /*action*/, sim::Story& story) {
    story.tell(sim::says::swap);
  }

  static constexpr const char* translated = R"({"pt": {
    "Standard, but the second player may take over the first line.":
      "Como o clássico, mas o segundo jogador pode ficar com a primeira linha."}})";
};
