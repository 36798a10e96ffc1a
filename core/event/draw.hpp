// Who plays in a phase, in which group, and with which seed.
#pragma once

#include "event/event.hpp"

namespace sim::events {

// Those who go through to `phase` as the results stand, by their places; for the first phase,
// everybody. Nobody who has left is among them.
std::vector<PlayerId> entrants_of(const Event& event, std::uint32_t phase, Notes& notes);

// The same players, dealt out to the phase's groups.
std::vector<std::vector<PlayerId>> draw_fields(const Event& event, std::uint32_t phase,
                                               Notes& notes);

}  // namespace sim::events
