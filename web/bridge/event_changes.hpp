// The page's changes to an event: Change in web/page/engine/events.ts.
#pragma once

#include "config/catalog.hpp"
#include "event/event.hpp"

namespace sim {

// Throws Refusal or BadInput.
events::Notes apply_change(events::Event& event, const Value& change, Catalog& catalog);

}  // namespace sim
