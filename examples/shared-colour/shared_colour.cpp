// Hajnal's triangle-free game: a colour need not belong to one seat.
#include <sim/rule.hpp>

struct SharedColour : sim::Avoidance {
  static constexpr sim::Info info{.name = "shared-colour",
                                  .summary = "Both draw in one colour; any triangle loses.",
                                  .symmetric = true};

  void start(auto& game) const { game.colours.fill(0); }

  static sim::Contest contest(const auto& /*game*/) { return sim::Contest::share; }

  std::string explain() const {
    return "Take turns to colour a line, both in one colour. Close " + phrase(pattern) +
           " and you lose.";
  }
};

SIM_PLUGIN(SharedColour)
