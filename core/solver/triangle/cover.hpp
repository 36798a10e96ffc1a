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

  // The upper bound once the side has coloured the safe `line`, and so given up the `spoilt` lines.
  //
  // The groups still partition the safe lines that remain, so it is enough to bound each anew. An
  // untouched group keeps its bound, and a loner that is gone takes its one move with it. A pair or
  // a triangle of n lines gives at most n - 1 moves in all, and `line` is one of them if it is in
  // the group. That leaves `allowed` moves, and never more than the `rest` of its lines:
  //
  //   group      holds `line`   rest   moves left   the rest are
  //   pair       yes            0      0
  //   pair       no             0, 1   rest         loners
  //   triangle   yes            2      1            a pair: with `line`, each spoils the other
  //   triangle   yes            0, 1   rest         loners
  //   triangle   no             0..2   rest         loners
  //
  // Lines become loners only where each is counted as a whole move, so the bound still falls by one
  // for each loner that the rival takes. New conflicts between groups are ignored, which can only
  // leave the bound too high.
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
