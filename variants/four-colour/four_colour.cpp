#include <sim/rule.hpp>

struct FourColour : sim::Avoidance {
  static constexpr sim::Info info{
      .name = "four-colour",
      .summary = "Close a triangle and you are out; the last one in wins.",
      .seats = {3, 8},
      .goal = sim::Goal::avoid,
      .symmetric = true};

  // On smaller boards so many colours share the lines that most rounds are drawn.
  static constexpr int default_seats = 4;
  static constexpr int default_dots(int seats) {
    return seats == 3 ? 10 : seats == 4 ? 16 : seats == 5 ? 24 : 32;
  }

  static void prepare(sim::Context& context) {
    if (context.seats() >= 7)
      context.warn(nullptr, "rounds of 7 or 8 seats seldom leave a sole winner, even on 32 dots");
  }

  std::string explain() const {
    return "Take turns to colour a line. Close " + phrase(pattern) +
           " in your colour and you are out; the last one in wins. On a full board those still in "
           "draw.";
  }
};

SIM_PLUGIN(FourColour)
