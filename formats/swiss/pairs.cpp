// Two seats. The aims are digits of one cost, each in a base so large that no sum over the later
// aims can outweigh one step of an earlier. The cheapest pairing is then the best by them in order.
#include <algorithm>

#include "field.hpp"
#include "matching/matching.hpp"

namespace swiss {
namespace {

constexpr std::int64_t most_repeats = 15;
// The last aim is a lot, which leaves the best pairing unique but for a small chance. So a record
// does not depend on how the library breaks ties.
constexpr std::int64_t most_lot = (1 << 20) - 1;

}  // namespace

Groups best_pairs(const Field& field, bool evens_seats) {
  const int count = static_cast<int>(field.players.size());
  const int pairs = (count + 1) / 2;
  const std::int64_t spread = *std::max_element(field.points.begin(), field.points.end());
  const std::int64_t most_seat_gap = field.has_more_aims ? 15 : 255;
  const auto firsts = [&](int player) { return field.event.rounds_in_seat(player, 0); };
  const auto excess = [&](int player) {
    return firsts(player) - field.event.rounds_in_seat(player, 1);
  };
  sim::Random lots = field.event.random();

  // The odd player is paired with one more item, which stands for the bye.
  const std::vector<int> partners = cheapest_pairing(2 * pairs, [&](int i, int j) {
    const bool is_bye = j == count;
    const int a = field.players[i];
    const int b = is_bye ? a : field.players[j];
    const std::int64_t gap = field.points[a] - field.points[b];
    // The sum of the squared excesses falls by twice this, once seat 1 has gone to who is due it.
    const std::int64_t relief = !evens_seats ? 0
                                : std::pair(firsts(a), excess(a)) < std::pair(firsts(b), excess(b))
                                    ? excess(b) - excess(a)
                                    : excess(a) - excess(b);
    Cost cost = field.are_apart(a, b) ? 1 : 0;
    const auto then = [&](std::int64_t value, Cost most_in_all) {
      cost = cost * (most_in_all + 1) + value;
    };
    then(std::min<std::int64_t>(field.met[a][b], most_repeats), most_repeats * pairs);
    then(is_bye ? field.points[a] : 0, spread);
    then(gap * gap, Cost{spread} * spread * pairs);
    if (field.has_more_aims)
      then(
          !is_bye && field.stale_seat[a] != SIM_NOBODY && field.stale_seat[a] == field.stale_seat[b]
              ? 1
              : 0,
          pairs);
    then(most_seat_gap - std::clamp(relief, -most_seat_gap, most_seat_gap),
         2 * most_seat_gap * pairs);
    then(static_cast<std::int64_t>(lots.next() & most_lot), most_lot * pairs);
    return cost;
  });

  Groups groups;
  for (int i = 0; i < count; ++i) {
    if (partners[i] == count)
      groups.push_back({field.players[i]});
    else if (i < partners[i])
      groups.push_back({field.players[i], field.players[partners[i]]});
  }
  return groups;
}

}  // namespace swiss
