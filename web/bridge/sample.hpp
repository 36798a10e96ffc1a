// A board in mid-play that shows what a game is about, for the gallery.
#pragma once

#include "round/setup.hpp"

namespace sim {

// The Sample of web/page/engine/listing.ts. A game's is always the same.
Value sample_of(const Setup& setup);

}  // namespace sim
