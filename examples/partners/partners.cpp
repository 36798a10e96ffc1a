// Teams. The SDK gives partners one colour, and lets them win and lose together.
#include <sim/rule.hpp>

struct Partners : sim::Avoidance {
  static constexpr sim::Info info{
      .name = "partners",
      .summary = "Two against two, with a colour for each team; a triangle loses for both.",
      .seats = {4, 4},
      .symmetric = true,
      .teams = true,
      .translations = R"({"pt": {
        "Two against two, with a colour for each team; a triangle loses for both.":
          "Dois contra dois, com uma cor por equipe; um triângulo perde para os dois.",
        "Partners share a colour, and both lose if either closes {shape} in it":
          "Os parceiros dividem uma cor, e os dois perdem se um deles fechar {shape} nela"}})"};

  static int team(int seat) { return seat % 2; }

  static void tell_rules(sim::Story& story) {
    story.tell(sim::says::take_turns);
    story.tell(sim::says::are_team.who(0).who(2));
    story.tell(sim::says::are_team.who(1).who(3));
    story.tell("Partners share a colour, and both lose if either closes {shape} in it");
    story.tell(sim::says::full_draws);
  }
  static void tell_goal(const auto& /*game*/, int /*seat*/, sim::Story& story) {
    story.tell(sim::says::avoids);
  }
};

SIM_PLUGIN(Partners)
