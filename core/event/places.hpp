// Where everybody stands in a whole event.
#pragma once

#include "event/group.hpp"

namespace sim::events {

struct Places {
  std::vector<Group> groups;  // of every phase that has begun, in order
  // The players in the event's order, with all their rounds but no ratings. Each has the points of
  // the last phase that it reached, and ranks above those who did not reach that phase.
  std::shared_ptr<Standings> whole;
  Notes notes;
};

// The result refers to `event`.
Places places_in(const Event& event);

}  // namespace sim::events
