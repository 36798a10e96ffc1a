// Plain minimax over every move, and the positions of a rule up to relabelling. Neither shares any
// code with the solver.
#pragma once

#include <algorithm>
#include <numeric>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "solver/solver.hpp"

namespace sim::test {

inline std::string bytes_of(const Position& position) {
  return {static_cast<const char*>(position.state()), position.words().size_bytes()};
}

class Oracle {
 public:
  explicit Oracle(int hero) : hero_(hero) {}

  search::Verdict verdict(const Position& position) {
    const int score = minimax(position);
    if (score == 0) return {Outcome::draw, std::nullopt};
    return {score > 0 ? Outcome::win : Outcome::loss, settled - std::abs(score)};
  }

 private:
  static constexpr int settled = 1000;  // less one for each move until then

  int minimax(const Position& position) {
    const Status status = position.status();
    if (!status.is_in(hero_)) return settled * static_cast<int>(status.outcome(hero_));
    if (const auto known = known_.find(bytes_of(position)); known != known_.end())
      return known->second;
    const int sign = status.teams.together(status.mover, hero_) ? 1 : -1;
    int best = -settled;
    for (const Move move : position.moves())
      best = std::max(best, sign * minimax(position.after(move)));
    return known_[bytes_of(position)] = sign * (best > 0 ? best - 1 : best < 0 ? best + 1 : 0);
  }

  int hero_;
  std::unordered_map<std::string, int> known_;
};

// Both colours in one word, for up to eight dots.
inline std::uint64_t packed(const Position& position) {
  const sim_view view = position.view();
  return view.lines[0].words[0] << 32 | view.lines[1].words[0];
}

// The least packed form among the relabellings that sort the dots by their degrees.
inline std::uint64_t least_packed(const Position& position) {
  const sim_view view = position.view();
  const std::array colours{Set<1>::from(view.lines[0]), Set<1>::from(view.lines[1])};
  const auto first = neighbours(colours[0]);
  const auto second = neighbours(colours[1]);
  const auto degrees = [&](int dot) {
    return std::pair(std::popcount(first[dot]), std::popcount(second[dot]));
  };
  std::vector<int> order(position.dots());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](int a, int b) { return degrees(a) < degrees(b); });

  std::uint64_t least = UINT64_MAX;
  for (auto group = order.begin(); group != order.end();) {
    std::array<std::uint8_t, SIM_MAX_DOTS> to{};
    for (std::size_t place = 0; place < order.size(); ++place) to[order[place]] = place;
    least = std::min(least, relabelled(colours[0], to.data()).words[0] << 32 |
                                relabelled(colours[1], to.data()).words[0]);
    // Counts through the orders of each group of equal dots, like an odometer.
    for (group = order.begin(); group != order.end();) {
      const auto end = std::find_if(group, order.end(),
                                    [&](int dot) { return degrees(dot) != degrees(*group); });
      if (std::next_permutation(group, end)) break;
      group = end;
    }
  }
  return least;
}

// Visits one position for each `identity` that play reaches without a closed pattern.
template <class Identity, class Visit>
void each_position(const Position& position, Identity identity, Visit visit,
                   std::unordered_set<std::uint64_t>& seen) {
  if (!seen.insert(identity(position)).second) return;
  visit(position);
  for (const Move move : position.moves())
    if (const Position next = position.after(move);
        !next.status().over() || next.status().outcome(0) == Outcome::draw)
      each_position(next, identity, visit, seen);
}

template <class Identity, class Visit>
std::size_t each_position(const Position& start, Identity identity, Visit visit) {
  std::unordered_set<std::uint64_t> seen;
  each_position(start, identity, visit, seen);
  return seen.size();
}

}  // namespace sim::test
