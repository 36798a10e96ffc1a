// Three seats or more, where the best tables are too hard to find. The byes are exact. The others
// are dealt out by points, and then exchanged in twos for as long as that helps.
#include <algorithm>
#include <array>
#include <utility>

#include "field.hpp"

namespace swiss {
namespace {

// Pairs that should be apart, then repeated meetings, and then squared differences in points.
using Strain = std::array<std::int64_t, 3>;

// Adds `sign` times that of `player` in the place of `replaced` at the table.
void add_strain(Strain& sum, int sign, const Field& field, const std::vector<int>& table,
                int replaced, int player) {
  for (const int other : table) {
    if (other == replaced) continue;
    const std::int64_t gap = field.points[player] - field.points[other];
    sum[0] += field.are_apart(player, other) ? sign : 0;
    sum[1] += sign * field.met[player][other];
    sum[2] += sign * gap * gap;
  }
}

bool exchange_if_better(const Field& field, std::vector<int>& one, std::vector<int>& two) {
  bool changed = false;
  for (int& a : one)
    for (int& b : two) {
      Strain change{};
      add_strain(change, 1, field, one, a, b);
      add_strain(change, 1, field, two, b, a);
      add_strain(change, -1, field, one, a, a);
      add_strain(change, -1, field, two, b, b);
      // A bye changes hands only to part a pair.
      if (two.size() == 1 ? change[0] >= 0 : change >= Strain()) continue;
      std::swap(a, b);
      changed = true;
    }
  return changed;
}

// Whether so many players fill tables of `fewest` to `seats`.
bool fit_tables(int players, int seats, int fewest) {
  return (players + seats - 1) / seats * fewest <= players;
}

}  // namespace

Groups good_tables(const Field& field, int seats) {
  std::vector<int> players = field.players;
  const auto claim_to_bye = [&](int player) {
    return std::pair(field.met[player][player], field.points[player]);
  };
  std::stable_sort(players.begin(), players.end(),
                   [&](int a, int b) { return claim_to_bye(a) < claim_to_bye(b); });
  auto seated = players.begin();
  while (
      !fit_tables(static_cast<int>(players.end() - seated), seats, field.event.fewest_seats(seats)))
    ++seated;
  std::stable_sort(seated, players.end(),
                   [&](int a, int b) { return field.points[a] > field.points[b]; });

  Groups groups;
  auto first = seated;
  for (auto left = (players.end() - seated + seats - 1) / seats; left > 0; --left) {
    const auto size = (players.end() - first + left - 1) / left;
    groups.emplace_back(first, first + size);
    first += size;
  }
  const std::size_t tables = groups.size();
  for (auto odd = players.begin(); odd != seated; ++odd) groups.push_back({*odd});
  for (bool changed = true; std::exchange(changed, false);)
    for (std::size_t i = 0; i < tables; ++i)
      for (std::size_t j = i + 1; j < groups.size(); ++j)
        changed = exchange_if_better(field, groups[i], groups[j]) || changed;
  return groups;
}

}  // namespace swiss
