// Moves that need not be tried, because another is at least as good.
//
// Take safe lines x and y, where x lies in no triangle of safe lines and spoils nothing but y that
// y does not spoil. After x the mover can pretend to have drawn y, and draw y where its plan draws
// x. If the rival cannot use y, or the same holds of x and y for the rival, then its drawing y can
// be answered as its drawing x would have been. So the mover lasts as long after x, and the rival
// no longer.
#pragma once

#include "solver/triangle/side.hpp"

namespace sim::search {

// The lines y for which that holds of `x` on this side.
template <int Dots>
inline Lines harder_than(const Side<Dots>& side, int x) {
  Lines harder = side.safe;
  for (const int spoilt : Bits{side.spoiled_by(x) & side.safe})
    harder &= side.spoiled_by(spoilt) | bit(spoilt);
  return harder;
}

// Where x spoils just y, and the rival can use neither, x is there for as long as y is. So y is
// never needed, and the side may forget it for good.
template <int Dots>
inline void drop_needless_lines(Side<Dots>& side, Lines rivals) {
  const Lines before = side.safe;
  for (const int x : Bits{side.once & ~side.twice & ~side.in_threes & ~rivals})
    side.safe &= ~((side.safe & bit(x)) != 0 ? side.spoiled_by(x) & ~rivals : 0);
  if (side.safe != before) side.untangle();
}

// A line is only dropped for one that is still there, so of equals one stays. An x that spoils
// several lines seldom dominates, and is not tried.
template <int Dots>
inline Lines undominated(const Side<Dots>& me, const Side<Dots>& you) {
  const Lines simple_for_you = you.safe & ~you.in_threes;
  Lines left = me.safe;
  for (const int x : Bits{me.safe & ~me.in_threes & ~me.twice}) {
    if ((left & bit(x)) == 0) continue;
    const Lines for_you = ~you.safe | ((simple_for_you & bit(x)) != 0 ? harder_than(you, x) : 0);
    left &= ~(harder_than(me, x) & for_you) | bit(x);
  }
  return left;
}

}  // namespace sim::search
