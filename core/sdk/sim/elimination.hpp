// What the formats share in which losers leave.
#pragma once

#include <algorithm>

#include "seeding.hpp"
#include "tournament.hpp"

namespace sim {

// Whether a table of two is level after its usual `rounds`, and may play on: a round at a time, and
// up to as many again.
inline bool plays_on(const Table& table, const Event& event, std::uint64_t rounds) {
  return table.count == 2 && table.points[0] == table.points[1] && !event.is_unplayed(table) &&
         table.rounds >= rounds && table.rounds < 2 * rounds;
}

// Who has won a table of one or two. If it is level, that is the higher seed; and if neither came,
// SIM_NOBODY.
inline int winner_of(const Table& table, const Event& event) {
  if (table.count == 1 || table.points[0] != table.points[1])
    return static_cast<int>(
        table.players[table.count > 1 && table.points[1] > table.points[0] ? 1 : 0]);
  return event.is_unplayed(table) ? SIM_NOBODY
                                  : static_cast<int>(std::min(table.players[0], table.players[1]));
}

}  // namespace sim
