// What each seat is after, in words that follow its name.
#include "keys.hpp"

namespace custom {
namespace {

sim::Say own_aim(const Keys& keys, const Goal& goal, int role) {
  namespace says = sim::says;
  if (goal.closing == Closing::wins) return says::needs;
  if (goal.closing == Closing::forbidden) return says::barred;
  if (goal.closing == Closing::scores)
    return (goal.points < 0 ? says::pays : says::gains).count(std::abs(goal.points));
  if (goal.is_line_limit())
    return sim::Say("must draw fewer than {count} {count:line|lines}").count(keys.lives[role]);
  if (keys.lives[role] > 1) return says::risks_life;
  return keys.colours() == Colours::either ? says::avoids_in_one_colour : says::avoids;
}

// For a seat that can neither win nor lose by a figure of its own.
sim::Say aim_against(const Keys& keys, const Goal& goal) {
  if (goal.closing == Closing::wins) return sim::says::blocks;
  if (!goal.is_line_limit()) return sim::says::forces;
  return sim::Say("must force {other} to draw {count} {count:line|lines}")
      .count(keys.lives[std::countr_zero(goal.seats.mask)]);
}

}  // namespace

void tell_goals(const Keys& keys, int seat, bool swapped, sim::Story& story) {
  const int role = swapped ? 1 - seat : seat;
  const std::vector<Goal> goals = keys.goals();
  const auto tell_own = [&](Closing closing) {
    for (const Goal& goal : goals)
      if (goal.closing == closing && goal.seats.has(role))
        story.tell(own_aim(keys, goal, role).shape(goal.pattern));
  };
  for (const Closing closing : {Closing::wins, Closing::scores, Closing::loses}) tell_own(closing);

  const unsigned decided =
      keys.seats_with(Closing::wins).mask | keys.seats_with(Closing::loses).mask;
  if ((decided >> role & 1) == 0)
    for (const Goal& goal : goals)
      if (goal.seats.mask != 0 && (goal.closing == Closing::wins || goal.closing == Closing::loses))
        story.tell(aim_against(keys, goal)
                       .shape(goal.pattern)
                       .others(swapped ? 1U << role : goal.seats.mask));

  if (keys.no_move == NoMove::loses) story.tell(sim::says::needs_line);
  if (keys.no_move == NoMove::wins) story.tell("{name:wins|win} by getting stuck without a line");
  const bool is_favoured =
      keys.draw_goes_to && keys.team(*keys.draw_goes_to - 1) == keys.team(role);
  if (is_favoured && decided == (1U << keys.seats()) - 1)
    story.tell("{name:wins|win} a drawn round");
  tell_own(Closing::forbidden);
}

}  // namespace custom
