// The order in which a duel's moves are tried. It changes the work, never the answer.
#pragma once

#include <bit>

#include "solver/ordering.hpp"
#include "solver/triangle/side.hpp"

namespace sim::search {

// Writes `candidates` to `out`, the most promising first, and returns their number. The weights
// were tuned for the fewest nodes on random positions of eight and nine dots.
template <int Dots>
inline int order_moves(const Side<Dots>& me, const Side<Dots>& you, Lines candidates, Move* out) {
  const Rows my_safe = rows_of<Dots>(me.safe) & neighbour_bits;
  // Building on busy dots keeps the other dots alike, and so the proof small.
  const Rows busy =
      12 * (rows_of<Dots>(me.own) >> degree_shift) + (rows_of<Dots>(you.own) >> degree_shift);
  return cheapest_first(candidates, out, [&](int line) {
    const int low = Line::at(line).low();
    const int high = Line::at(line).high();
    const Lines lost = me.spoiled_by(line) & me.safe;
    const int new_conflicts = std::popcount<unsigned>(my_safe[low] & my_safe[high]);
    const int your_conflicts = std::popcount(you.spoiled_by(line) & you.safe);
    int cost = 14 * std::popcount(lost) - 5 * std::popcount(lost & you.safe) -
               4 * std::popcount(lost & you.safe & ~you.tangled) + 4 * new_conflicts - busy[low] -
               busy[high];
    if ((you.safe & bit(line)) != 0) cost += your_conflicts == 0 ? -53 : 6 * your_conflicts - 46;
    return cost;
  });
}

}  // namespace sim::search
