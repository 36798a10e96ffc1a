// Moves that need not be tried, because another is at least as good.
//
// Take safe lines x and y, where x lies in no triangle of safe lines and spoils nothing but y that
// y does not spoil. After x the mover can pretend to have drawn y, and draw y where its plan draws
// x. If the rival cannot use y, or the same holds of x and y for the rival, then its drawing y can
// be answered as its drawing x would have been. So the mover lasts as long after x, and the rival
// no longer.
#pragma once

#include "search/triangle/side.hpp"

namespace sim::search {

// The lines y for which that holds of `x` on this side.
template <int Dots>
inline Lines harder_than(const Side<Dots>& side, int x) {
  Lines harder = side.safe;
  for (const int spoilt : Bits{side.spoiled_by(x) & side.safe})
    harder &= side.spoiled_by(spoilt) | bit(spoilt);
  return harder;
}

// A line is only dropped for one that is still there, so of equals one stays.
template <int Dots>
inline Lines undominated(const Side<Dots>& me, const Side<Dots>& you) {
  const Lines simple_for_you = you.safe & ~in_triangles<Dots>(you.safe);
  Lines left = me.safe;
  for (const int x : Bits{me.safe & ~in_triangles<Dots>(me.safe)}) {
    if ((left & bit(x)) == 0) continue;
    const Lines for_you = ~you.safe | ((simple_for_you & bit(x)) != 0 ? harder_than(you, x) : 0);
    left &= ~(harder_than(me, x) & for_you) | bit(x);
  }
  return left;
}

}  // namespace sim::search
