// The title, the phases and their settings. config/events.hpp checks a phase before it comes here.
#pragma once

#include "event/event.hpp"

namespace sim::events {

Notes add_phase(Event& event, const Phase& phase);
// The last one, if it has not begun.
Notes remove_phase(Event& event);
// Gives the event a title, and a phase other settings. One that has a result keeps its format and
// its groups. Otherwise a change of those removes the stages that it has.
Notes change_settings(Event& event, const std::string& title, std::uint32_t index,
                      const Phase& phase);

bool has_result(const Data& data, std::uint32_t phase);

}  // namespace sim::events
