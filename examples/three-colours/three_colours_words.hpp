// What the rule tells its players.
#pragma once

#include <sim/rule.hpp>

struct ThreeColoursWords : sim::Rule {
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

  static constexpr const char* translated = R"({"pt": {
    "Pick one of three colours, then a line; a triangle in one colour loses.":
      "Escolha uma de três cores, e depois uma linha; um triângulo de uma só cor perde.",
    "Close {shape} in any one colour and you lose":
      "Quem fecha {shape} de uma só cor perde"}})";
};
