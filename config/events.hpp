// From a variant's settings to an event and its phases. Each function throws BadInput.
#pragma once

#include "config/catalog.hpp"
#include "event/event.hpp"

namespace sim {

// For Event::setup_for. `catalog` must outlive it.
events::SetupFor event_setups(Catalog& catalog);

// `settings` are a variant's, merged. Its own players are left out.
events::Event new_event(const Value& settings, const std::vector<std::string>& names,
                        Catalog& catalog);

// The phase at `index`, which may be a new one at the end. `keys` are those of [match], with `top`
// and `groups`, and it inherits the rest from the event.
events::Phase checked_phase(const events::Data& data, std::uint32_t index, const Value& keys,
                            Catalog& catalog);
// The same for a phase that is there, from the keys that change.
events::Phase changed_phase(const events::Data& data, std::uint32_t index, const Value& changes,
                            Catalog& catalog);

// The settings without the keys of [match] that are there only for [[phases]] to inherit.
Value without_inherited_keys(Value settings, Catalog& catalog);

}  // namespace sim
