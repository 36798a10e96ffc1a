#include <sim/rule.hpp>

struct FivePoint : sim::Avoidance {
  static constexpr sim::Info info{
      .name = "five-point",
      .summary = "The standard rule on five dots, where a draw is possible.",
      .goal = sim::Goal::avoid,
      .symmetric = true};
  static constexpr int default_dots(int /*seats*/) { return 5; }

  std::string explain() const {
    return "Take turns to colour a line. Close " + phrase(pattern) +
           " in your colour and you lose. A full board is a draw.";
  }
};

SIM_PLUGIN(FivePoint)
