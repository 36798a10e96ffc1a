// What the rule tells its players.
#pragma once

#include <sim/rule.hpp>

struct MakerBreakerWords : sim::Rule {
  static constexpr int maker = 0;
  static constexpr int breaker = 1;

  static void tell_rules(sim::Story& story) {
    story.tell(sim::says::take_turns);
    story.tell(sim::says::wins_by.who(maker));
    story.tell(sim::says::full_wins.who(breaker));
  }
  static void tell_goal(const auto& /*game*/, int seat, sim::Story& story) {
    story.tell(seat == maker ? sim::says::needs : sim::says::blocks.other(maker));
  }

  static constexpr const char* translated = R"({"pt": {
    "The first player wins by making a triangle, the second by preventing it.":
      "O primeiro jogador ganha se fizer um triângulo; o segundo, se o impedir."}})";
};
