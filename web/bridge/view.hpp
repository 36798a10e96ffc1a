// Rounds and advice as the data that the page draws. web/page/types.ts has the same shapes.
#pragma once

#include "base/value.hpp"
#include "round/round.hpp"

namespace sim {

Value view_of(const Round& round);
// By move: "win", "draw", "loss" or null.
Value values_of(const Round& round);
// The last move that cost its mover the result, if any, and how many moves were beyond reach.
Value decisive_slip(const Round& round);

}  // namespace sim
