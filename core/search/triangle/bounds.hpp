// Settles a duel without search. Whoever is first to have no safe line loses, so the duel is a race
// for moves: a plan gives one side a lower bound, a cover gives the other an upper bound, and if
// they cross, the planner wins. Any plan and any cover are sound; choosing well only tightens them.
#pragma once

#include <bit>
#include <cassert>

#include "search/triangle/side.hpp"

namespace sim::search {

struct Race {
  int at_least;  // the moves that the planner can be sure of
  int at_most;   // the moves that its rival can make meanwhile

  // The side that moves first needs one move more.
  bool planner_wins(bool first) const { return at_least >= at_most + (first ? 1 : 0); }
};

// Those of `lines` that are `wanted`, or all if none is.
constexpr Lines prefer(Lines lines, Lines wanted) {
  return (lines & wanted) != 0 ? lines & wanted : lines;
}

struct Cover {
  int moves;
  Lines loners;  // lines that count as a whole move each, which is lost if the line is taken
};

// Splits the side's safe lines into disjoint groups. It can colour at most one of two lines that
// spoil each other, two of a triangle, and one of a loner. A line never becomes safe again, so the
// sum over the groups bounds all the moves that it has left.
template <int Dots>
inline Cover cover(const Side<Dots>& side, Lines contested) {
  const auto spoilt = side.conflicts();
  Cover result{std::popcount(side.safe), side.safe & ~spoilt.once};
  // Lines with a single partner go first, and contested ones stay alone if they can.
  const auto pick = [&](Lines lines) {
    return lowest(prefer(prefer(lines, ~spoilt.twice), ~contested));
  };
  for (Lines left = side.safe & spoilt.once; left != 0;) {
    const Lines line = pick(left);
    const Lines partner = pick(side.spoiled_by(std::countr_zero(line)) & left);
    left ^= line | partner;
    result.moves -= partner != 0 ? 1 : 0;
    result.loners |= partner != 0 ? 0 : line;
  }
  for (Lines left = result.loners & side.tangled;
       std::popcount(left) > 2 && (left = in_triangles<Dots>(left)) != 0;) {
    const Line line = Line::at(std::countr_zero(left));
    const Rows next_to = rows_of<Dots>(left);
    const unsigned apexes = next_to[line.low()] & next_to[line.high()];
    const Lines triangle = geometry.within[lowest(apexes) | 1 << line.low() | 1 << line.high()];
    left &= ~triangle;
    if ((triangle & ~contested) == 0) continue;  // three prizes are worth more than one move
    --result.moves;
    result.loners &= ~triangle;
  }
  assert((result.loners & ~side.safe) == 0 && std::popcount(result.loners) <= result.moves);
  return result;
}

// The plan is a set of safe lines that makes no triangle with the planner's own, so they can be
// coloured in any order. Those that the rival cannot use are sure. The rest are paired, prize with
// prize as far as they go, and the planner answers each theft with its partner: it gets half of
// them and half of the prizes, and the odd one of either if it moves first.
template <int Dots>
inline Race race(const Side<Dots>& planner, const Side<Dots>& rival, bool first) {
  const Lines contested = planner.safe & rival.safe;
  const Cover rivals = cover(rival, contested);
  const Lines prizes = rivals.loners & contested;  // taking one also costs the rival a move

  Side<Dots> future = planner;
  Lines plan = planner.safe & ~planner.tangled;
  const auto [once, twice] = planner.conflicts();
  for (Lines left = planner.safe & planner.tangled; left != 0;) {
    const int line =
        std::countr_zero(prefer(prefer(prefer(left, ~twice), ~contested | prizes), ~once));
    left &= ~(future.spoiled_by(line) | bit(line));
    future.join(line);
    plan |= bit(line);
  }

  assert((in_triangles<Dots>(plan | planner.own) & plan) == 0);

  Lines exposed = plan & contested & ~prizes;
  const int start = first ? 1 : 0;
  const auto result = [&] {
    const int shared = std::popcount(exposed | (plan & prizes));
    return Race{std::popcount(plan) - shared + (shared + start) / 2,
                rivals.moves - (std::popcount(plan & prizes) + start) / 2};
  };
  if (const Race plain = result(); plain.at_least + 1 != plain.at_most + start) return plain;

  // One move short. A spare line that closes just one triangle, through an exposed line, is that
  // line's partner: the rival can take only one of the two, and either fits the rest of the plan.
  Lines drawn = plan | planner.own;
  for (const int spare : Bits{planner.safe & ~plan}) {
    const Lines clash = future.spoiled_by(spare) & drawn;
    if (std::popcount(clash) != 2 || (clash & exposed) == 0) continue;  // not just one triangle
    exposed ^= lowest(clash & exposed);
    drawn |= bit(spare);
    future.join(spare);
  }
  return result();
}

}  // namespace sim::search
