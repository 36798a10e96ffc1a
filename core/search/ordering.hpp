#pragma once

#include <array>

#include "search/rows.hpp"

namespace sim::search {

// Writes `lines` to `out` by rising cost, and returns their number.
inline int cheapest_first(Lines lines, Move* out, auto cost_of) {
  std::array<int, Geometry::lines> costs;  // NOLINT(*-member-init): filled as far as it is read
  int count = 0;
  for (const int line : Bits{lines}) costs[count++] = cost_of(line) * (1 << line_bits) + line;
  // Counting the cheaper moves sorts without a branch.
  for (int i = 0; i < count; ++i) {
    int place = 0;
    for (int j = 0; j < count; ++j) place += costs[j] < costs[i] ? 1 : 0;
    out[place] = costs[i] & line_mask;
  }
  return count;
}

// In combinatorial game theory a loose line that only one side can use is the number 1 or -1, and
// one that both can use is *. Since 1 - 1 = * + * = 0, such pairs change no winner where whoever is
// first to have no safe line loses.
inline void cancel_loose_lines(auto& me, auto& you) {
  const Lines tangled = me.tangled | you.tangled;
  Lines mine = me.safe & ~you.safe & ~tangled;
  Lines yours = you.safe & ~me.safe & ~tangled;
  Lines gone = me.safe & you.safe & ~tangled;
  if (std::popcount(gone) % 2 != 0) gone &= gone - 1;
  for (; mine != 0 && yours != 0; mine &= mine - 1, yours &= yours - 1)
    gone |= lowest(mine) | lowest(yours);
  me.safe &= ~gone;
  you.safe &= ~gone;
}

}  // namespace sim::search
