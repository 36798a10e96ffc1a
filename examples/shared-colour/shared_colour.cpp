// Hajnal's triangle-free game: a colour need not belong to one seat.
#include <sim/rule.hpp>

struct SharedColour : sim::Avoidance {
  static constexpr sim::Info info{.name = "shared-colour",
                                  .summary = "Both draw in one colour; any triangle loses.",
                                  .symmetric = true,
                                  .translations = R"({"pt": {
        "Both draw in one colour; any triangle loses.":
          "Os dois pintam com uma só cor; qualquer triângulo perde."}})"};

  void start(auto& game) const { game.colours.fill(0); }

  static sim::Contest contest(const auto& /*game*/) { return sim::Contest::share; }

  static void tell_rules(sim::Story& story) {
    story.tell(sim::says::take_turns);
    story.tell(sim::says::one_colour);
    story.tell(sim::says::loses_by);
  }
  static void tell_goal(const auto& /*game*/, int /*seat*/, sim::Story& story) {
    story.tell(sim::says::avoids);
  }
};

SIM_PLUGIN(SharedColour)
