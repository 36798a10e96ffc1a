// The moves that lead to a position of which only the picture is known.
#pragma once

#include <array>

#include "teach/coach.hpp"

namespace sim::search {

// Lines, by the rule's colour.
using Colouring = std::array<MoveSet, SIM_MAX_COLOURS>;

// Moves from `start` that add just the `wanted` lines. Nothing if a short search finds none.
std::optional<std::vector<Move>> moves_towards(const Position& start, const Colouring& wanted,
                                               const OnShare& on_share);

}  // namespace sim::search
