#include <sim/rule.hpp>

struct Standard : sim::Avoidance {
  static constexpr sim::Info info{.name = "standard",
                                  .summary = "Close a triangle in your colour and you lose.",
                                  .goal = sim::Goal::avoid,
                                  .symmetric = true,
                                  .translations = R"({"pt": {
        "Close a triangle in your colour and you lose.":
          "Quem fecha um triângulo da própria cor perde."}})"};

  static void tell_rules(sim::Story& story) {
    story.tell(sim::says::take_turns);
    story.tell(sim::says::closing_loses);
    story.tell(sim::says::full_draws);
  }
};

SIM_PLUGIN(Standard)
