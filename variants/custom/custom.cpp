// The rule that is written in TOML. Here is what it tells the host; turns.hpp plays it.
#include "turns.hpp"

namespace custom {

struct Custom : Turns {
  static constexpr sim::Info info{
      .name = "custom",
      .summary = "Goals, lives, turns, colours and more, in any combination.",
      .seats = {2, 8},
      .covers = R"(
        standard = {}
        five-point = {}
        four-colour = {}
        reverse = { closing = "wins" }
        pie = { pie = true }
        shared-colour = { colours = "shared" }
        several-lines = { lines = "$most", stop_early = true }
        counting-triangles = { closing = "scores", points = -1 }
        maker-breaker = { goals = [{ closing = "wins", seats = [1] }], draw_goes_to = 2 }
        three-colours = { colours = 3 }
        partners = { teams = [[1, 3], [2, 4]] })",
      .colours = SIM_MAX_COLOURS,
      .teams = true};

  // The more colours share the lines, the more dots it takes for a round to be decided.
  static constexpr int default_dots(int seats) {
    return std::array{6, 10, 16, 24, 32}[std::min(seats, 6) - 2];
  }

  void prepare(sim::Context& context) {
    review_teams(*this, context);
    for (sim::BySeat<int>* values : {&lives, &lines, &passes})
      for (int seat = 0; seat < SIM_MAX_SEATS; ++seat)
        (*values)[seat] = (*values)[team(seat < seats() ? seat : 0)];
    review(*this, context);
    plan();
    // A promised goal is about `pattern`, which a single listed goal may have replaced.
    const std::vector<Goal> all = goals();
    if (all.size() == 1) pattern = all[0].pattern;
    for (const Goal& goal : all) extra_cost += goal.cost(dots());
    if (touch != Touch::anywhere) extra_cost += dots();
    if (colours() == Colours::either) extra_cost *= colour_count();
    extra_cost = std::max(0, extra_cost - pattern.cost(dots()));
  }

  std::string explain() const { return rules_in_words(*this); }

  void counters(const auto& game, int seat, sim::Counters& list) const {
    if (!all_are(lives, 1)) list.add("lives", lives_left(game, seat));
    if (!all_are(passes, 0)) list.add("passes", passes_left(game, seat));
    if (seat != game.mover) return;
    if (!all_are(lines, 1) || first_turn.value_or(1) > 1)
      list.add("lines left", game.memory.lines_left);
    if (game.memory.pen != 0) list.add("pen", game.memory.pen);
  }

  sim::Promises promises() const { return {plain_goal(), true}; }

  // The first turns and the passes are all that can set a plain goal off for a while.
  bool goal_holds(const auto& game) const {
    bool holds = game.memory.phase == later;
    for (int seat = 0; holds && seat < game.seats; ++seat)
      holds = passes_left(game, seat) == 0 || !game.is_in(seat);
    return holds;
  }

 private:
  sim::Goal plain_goal() const {
    const std::vector<Goal> all = goals();
    const Goal& goal = all[0];
    const bool plain = all.size() == 1 && goal.shape == Goal::Shape::pattern &&
                       std::popcount(goal.seats.mask) == seats() && all_are(lines, 1) &&
                       colours() == Colours::own && touch == Touch::anywhere && !draw_goes_to &&
                       (no_move == NoMove::ends || no_move == NoMove::skips);
    if (plain && goal.closing == Closing::wins) return sim::Goal::achieve;
    // Not even on the last life: the solver takes it that no colour holds the pattern yet.
    return plain && goal.closing == Closing::loses && all_are(lives, 1) ? sim::Goal::avoid
                                                                        : sim::Goal::unstated;
  }
};

}  // namespace custom

SIM_PLUGIN(custom::Custom)
