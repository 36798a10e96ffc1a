// Settles a duel without search. Whoever is first to have no safe line loses, so the duel is a race
// for moves: a plan gives one side a lower bound, a cover gives the other an upper bound, and if
// they cross, the planner wins. Any plan and any cover are sound; choosing well only tightens them.
#pragma once

#include <algorithm>
#include <cassert>
#include <limits>

#include "solver/triangle/cover.hpp"

namespace sim::search {

struct Bounds {
  int at_least;  // the moves that the planner can be sure of
  int at_most;   // the moves that its rival can make meanwhile
  bool first;    // whether the planner is to move

  // Whether the planner gets its way within `limit`: the win if it `attacks`, or else no loss.
  bool suffice(bool attacks, int limit) const {
    const bool outlasts = at_least >= at_most + (first ? 1 : 0);
    // The defender loses on the move after its last safe one.
    const int time_of_loss = 2 * (attacks ? at_most : at_least) + (attacks == first ? 2 : 1);
    return attacks ? outlasts && time_of_loss <= limit : outlasts || time_of_loss > limit;
  }
};

// Safe lines that make no triangle with the side's own, so they can be coloured in any order. Each
// is picked for spoiling few others, and above all few that are `prized`.
template <int Dots>
inline Lines plan_of(Side<Dots> side, Lines prized) {
  const auto cheapest = [&](Lines left) {
    int least = std::numeric_limits<int>::max();
    for (const int line : Bits{left}) {
      const Lines lost = side.spoiled_by(line) & left;
      const int cost = 2 * std::popcount(lost) + std::popcount(lost & prized) +
                       ((prized & bit(line)) != 0 ? 0 : 2);
      least = std::min(least, cost << line_bits | line);
    }
    return least & line_mask;
  };
  const Lines easy = prized & ~side.twice & ~side.in_threes;
  Lines plan = side.safe & ~side.tangled;
  for (Lines left = side.safe & side.tangled; left != 0;) {
    const int line = (left & easy) != 0 ? std::countr_zero(left & easy) : cheapest(left);
    left &= ~(side.spoiled_by(line) | bit(line));
    side.join(line);
    plan |= bit(line);
  }
  assert((in_triangles<Dots>(plan | side.own) & plan) == 0);
  return plan;
}

template <int Dots>
class Race {
 public:
  Race(const Side<Dots>& planner, const Side<Dots>& rival)
      : rival_(rival),
        cover_(rival, planner.safe),
        plan_(plan_of(planner, ~rival.safe | cover_.cap().loners)) {}

  Bounds bounds(bool first) const { return share_out(plan_, rival_.safe, cover_.cap(), first); }

  // With the same plan and cover, once the rival has coloured `line`.
  Bounds bounds_after(int line) const {
    const Lines spoilt = rival_.spoiled_by(line) & rival_.safe;
    return share_out(plan_ & ~bit(line), rival_.safe & ~spoilt, cover_.cap_after(line, spoilt),
                     true);
  }

 private:
  // The lines of the plan that the rival cannot use are sure. The rest are paired, the rival's
  // loners with each other as far as they go, and the planner answers each theft with its partner:
  // it gets half of them and half of the loners, and the odd one of either if it moves first.
  static Bounds share_out(Lines plan, Lines rivals, Cap cap, bool first) {
    const auto half = [&](Lines lines) { return (std::popcount(lines) + (first ? 1 : 0)) / 2; };
    return {std::popcount(plan & ~rivals) + half(plan & rivals),
            cap.moves - half(plan & cap.loners), first};
  }

  const Side<Dots>& rival_;
  Cover<Dots> cover_;
  Lines plan_;
};

}  // namespace sim::search
