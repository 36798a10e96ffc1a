// An exact form of a position, whatever the numbers of its dots.
#pragma once

#include <sim/position.hpp>

namespace sim::search {

// Two positions get the same one exactly if renumbering the dots turns one into the other. Where
// the rule is not symmetric, it is the position itself.
Position canonical(const Position& position);

}  // namespace sim::search
