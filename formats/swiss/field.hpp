// The players of one stage, and the two ways of putting them at tables.
#pragma once

#include <set>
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
  std::set<std::pair<int, int>> apart;  // in both orders
  // By player: the seat that it has had in both of the last two stages, if that is to be avoided.
  std::vector<int> stale_seat;
  // Those two aims take up digits of the cost of a pairing, so the other aims then get fewer.
  bool has_more_aims;

  Field(const sim::Event& so_far, bool varies_seats);
  bool are_apart(int a, int b) const { return has_more_aims && apart.contains({a, b}); }
};

// `evens_seats` is false where every table does that by itself.
Groups best_pairs(const Field& field, bool evens_seats);
Groups good_tables(const Field& field, int seats);

}  // namespace swiss
