// From one stage to the next.
#pragma once

#include "event/event.hpp"

namespace sim::events {

// Pairs and stores the next stage, going on to the next phase when one ends. Only `force` goes on
// while the current stage lacks a result.
Notes pair_next(Event& event, bool force);
// Pairs the current stage anew, as the players and results now stand. None of it may have been
// played.
Notes pair_again(Event& event);
// Removes the current stage, with its results.
Notes take_back_stage(Event& event);

// Whether the current phase has nothing left to play, and whether the whole event has.
bool is_phase_over(const Event& event);
bool is_over(const Event& event);

// Of a stage within its phase, from 1. Playing on adds no stage.
struct Progress {
  std::uint32_t stage = 0;
  std::uint32_t planned = 0;  // 0 if the format cannot tell
};
Progress progress_at(const Event& event, std::size_t stage);

// For the other operations, inside their own change.

// The seats of those who have left, or are away from the current stage, lose by walkovers.
void give_walkovers(const Data& data, Table& table);
// Puts a table into the current stage, before the byes and at a free desk.
void add_table(Data& data, Table table);
void drop_stage(Data& data);
// After a corrected result, lets the current stage of an elimination follow it where it still can.
// Returns whether anything changed.
bool follow_correction(Event& event, Notes& notes);
// Adds notes on those at a table who should be apart, or have met before in a phase that avoids
// repeats.
void remark_on(const Event& event, const Table& table, bool avoids_repeats, Notes& notes);

}  // namespace sim::events
