// Teams. The SDK gives partners one colour, and lets them win and lose together.
#include <sim/rule.hpp>

struct Partners : sim::Avoidance {
  static constexpr sim::Info info{
      .name = "partners",
      .summary = "Seats 1 and 3 share a colour against 2 and 4; a triangle loses for both.",
      .seats = {4, 4},
      .symmetric = true,
      .teams = true};

  static int team(int seat) { return seat % 2; }
};

SIM_PLUGIN(Partners)
