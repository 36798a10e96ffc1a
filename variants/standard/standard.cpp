#include <sim/rule.hpp>

struct Standard : sim::Avoidance {
  static constexpr sim::Info info{.name = "standard",
                                  .summary = "Close a triangle in your colour and you lose.",
                                  .goal = sim::Goal::avoid,
                                  .symmetric = true};

  std::string explain() const {
    return "Take turns to colour a line. Close " + phrase(pattern) +
           " in your colour and you lose. A full board is a draw.";
  }
};

SIM_PLUGIN(Standard)
