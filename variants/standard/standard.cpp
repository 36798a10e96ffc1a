#include <sim/rule.hpp>

struct Standard : sim::Avoidance {
  static constexpr sim::Info info{.name = "standard",
                                  .summary = "Close a triangle in your colour and you lose.",
                                  .goal = sim::Goal::avoid,
                                  .symmetric = true};
};

SIM_PLUGIN(Standard)
