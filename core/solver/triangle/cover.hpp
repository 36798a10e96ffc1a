// An upper bound on the moves that a side has left. Its safe lines are split into groups: it can
// colour at most one of two lines that spoil each other, two of a triangle, and one of a loner. A
// line never becomes safe again, so the sum over the groups holds for the rest of the round.
#pragma once

#include <bit>

#include "solver/triangle/side.hpp"

namespace sim::search {

struct Cap {
  int moves;
  Lines loners;  // lines that count as a whole move each, which is lost if the line is taken
};

template <int Dots>
class Cover {
 public:
  // NOLINTNEXTLINE(*-member-init): only the lines in a group have one
  Cover(const Side<Dots>& side, Lines contested)
      : cap_{std::popcount(side.safe), side.safe & ~side.once} {
    // Lines with a single partner go first, and contested ones stay alone if they can.
    const auto pick = [&](Lines lines) {
      return lowest(prefer(prefer(lines, ~side.twice), ~contested));
    };
    for (Lines left = side.once; left != 0;) {
      const int line = std::countr_zero(pick(left));
      const Lines partner = pick(side.spoiled_by(line) & left);
      const Lines pair = bit(line) | partner;
      left ^= pair;
      groups_[line] = groups_[std::countr_zero(prefer(pair, partner))] = pair;
      cap_.moves -= partner != 0 ? 1 : 0;
      cap_.loners |= partner != 0 ? 0 : pair;
    }
    for (Lines left = cap_.loners & side.in_threes;
         std::popcount(left) > 2 && (left = in_triangles<Dots>(left)) != 0;) {
      const Line line = Line::at(std::countr_zero(left));
      const Rows next_to = rows_of<Dots>(left);
      const unsigned apexes = next_to[line.low()] & next_to[line.high()];
      const Lines triangle = geometry.within[lowest(apexes) | 1 << line.low() | 1 << line.high()];
      left &= ~triangle;
      if ((triangle & ~contested) == 0) continue;  // three loners to take are worth more
      for (const int each : Bits{triangle}) groups_[each] = triangle;
      --cap_.moves;
      cap_.loners &= ~triangle;
    }
  }

  Cap cap() const { return cap_; }

  // What is left of it once the side has coloured `line`, and so given up the `spoilt` lines.
  Cap cap_after(int line, Lines spoilt) const {
    const Lines gone = spoilt | bit(line);
    Cap after{cap_.moves - std::popcount(gone & cap_.loners), cap_.loners & ~gone};
    for (Lines left = gone & ~cap_.loners; left != 0;) {
      const Lines group = groups_[std::countr_zero(left)];
      const Lines rest = group & ~gone;
      const int allowed = std::popcount(group & ~bit(line)) - 1;
      after.moves -= std::popcount(group) - 1 - std::min(allowed, std::popcount(rest));
      after.loners |= std::popcount(rest) <= allowed ? rest : 0;
      left &= ~group;
    }
    return after;
  }

 private:
  Cap cap_;
  std::array<Lines, lines_on(Dots)> groups_;  // by line
};

}  // namespace sim::search
