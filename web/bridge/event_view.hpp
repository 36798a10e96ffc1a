// All that the class screens show of an event: EventView in web/page/engine/events.ts.
#pragma once

#include "event/event.hpp"

namespace sim {

Value view_of(const events::Event& event);
Value view_of(const events::Notes& notes);

}  // namespace sim
