// Games and rounds as the data that the page draws. web/page/engine/types.ts has the same shapes.
#pragma once

#include "base/value.hpp"
#include "view/scene.hpp"

namespace sim {

// Stands among a round's moves where the mover gave up.
inline constexpr const char* resigning = "resign";

// What stays the same through a match.
Value view_of(const Setup& setup);
Value view_of(const Round& round);
Value places_of(const std::vector<Point>& places);

}  // namespace sim
