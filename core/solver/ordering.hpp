#pragma once

#include <array>

#include "solver/rows.hpp"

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

}  // namespace sim::search
