// Three seats or more, where the best tables are too hard to find. The byes are exact. The others
// are dealt out by points, and then exchanged in twos for as long as that helps.
#include <algorithm>
#include <utility>

#include "field.hpp"

namespace swiss {
namespace {

// Repeated meetings, and then squared differences in points.
using Strain = std::pair<std::int64_t, std::int64_t>;

// Adds `sign` times that of `player` in the place of `replaced` at the table.
void add_strain(Strain& sum, int sign, const Field& field, const std::vector<int>& table,
                int replaced, int player) {
  for (const int other : table) {
    if (other == replaced) continue;
    const std::int64_t gap = field.points[player] - field.points[other];
    sum.first += sign * field.met[player][other];
    sum.second += sign * gap * gap;
  }
}

bool exchange_if_better(const Field& field, std::vector<int>& one, std::vector<int>& two) {
  bool changed = false;
  for (int& a : one)
    for (int& b : two) {
      Strain change;
      add_strain(change, 1, field, one, a, b);
      add_strain(change, 1, field, two, b, a);
      add_strain(change, -1, field, one, a, a);
      add_strain(change, -1, field, two, b, b);
      if (change >= Strain()) continue;
      std::swap(a, b);
      changed = true;
    }
  return changed;
}

}  // namespace

Groups good_tables(const Field& field, int seats) {
  std::vector<int> players = field.players;
  const auto claim_to_bye = [&](int player) {
    return std::pair(field.met[player][player], field.points[player]);
  };
  std::stable_sort(players.begin(), players.end(),
                   [&](int a, int b) { return claim_to_bye(a) < claim_to_bye(b); });
  const auto seated = players.begin() + std::ssize(players) % seats;
  std::stable_sort(seated, players.end(),
                   [&](int a, int b) { return field.points[a] > field.points[b]; });

  Groups groups;
  for (auto first = seated; first != players.end(); first += seats)
    groups.emplace_back(first, first + seats);
  for (bool changed = true; std::exchange(changed, false);)
    for (std::size_t i = 0; i < groups.size(); ++i)
      for (std::size_t j = i + 1; j < groups.size(); ++j)
        changed = exchange_if_better(field, groups[i], groups[j]) || changed;
  for (auto odd = players.begin(); odd != seated; ++odd) groups.push_back({*odd});
  return groups;
}

}  // namespace swiss
