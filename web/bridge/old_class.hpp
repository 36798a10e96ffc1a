// Events from what release 1.1's page left: its saved sheets, and the class that it stored.
#pragma once

#include "config/catalog.hpp"
#include "event/event.hpp"
#include "sheets/names.hpp"

namespace sim {

// `request` has the game, the match and the sheets. `names` may be empty. Both throw BadInput.
events::Event event_of_sheets(const Value& request, NameList names, Catalog& catalog);
events::Event event_of_stored_class(const Value& stored, Catalog& catalog);

}  // namespace sim
