#include <sim/rule.hpp>

struct FivePoint : sim::Avoidance {
  static constexpr sim::Info info{
      .name = "five-point",
      .summary = "The standard rule on five dots, where a draw is possible.",
      .goal = sim::Goal::avoid,
      .symmetric = true,
      .translations = R"({"pt": {
        "The standard rule on five dots, where a draw is possible.":
          "A regra clássica em cinco pontos, onde pode haver empate."}})"};
  static constexpr int default_dots(int /*seats*/) { return 5; }

  static void tell_rules(sim::Story& story) {
    story.tell(sim::says::take_turns);
    story.tell(sim::says::closing_loses);
    story.tell(sim::says::full_draws);
  }
};

SIM_PLUGIN(FivePoint)
