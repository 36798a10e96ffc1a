// The players of one stage, and the two ways of putting them at tables.
#pragma once

#include <vector>

#include <sim/tournament.hpp>

namespace swiss {

// Each is a table, or a bye.
using Groups = std::vector<std::vector<int>>;

struct Field {
  const sim::Event& event;
  std::vector<int> players;  // those present, in an order that is drawn by lot
  // By player: the points above the lowest, in the largest unit that keeps them whole.
  std::vector<std::int64_t> points;
  std::vector<std::vector<int>> met;

  static constexpr std::int64_t most_points = 1 << 16;  // a wider spread is rounded to this
  explicit Field(const sim::Event& so_far);
};

// `evens_seats` is false where every table does that by itself.
Groups best_pairs(const Field& field, bool evens_seats);
Groups good_tables(const Field& field, int seats);

}  // namespace swiss
