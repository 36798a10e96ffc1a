#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "facts/fact.hpp"

namespace sim {

// "a triangle", "a path of 5 lines": the pattern of this name, which has `count` lines.
Fact shape_of(const std::string& name, int count);
// The same from the two halves of a SIM_TYPE_PATTERN, whose name may be empty.
Fact shape_of(std::uint32_t lines, const std::string& name);

// For a square, a pentagon or a hexagon: that it need not look like one. `shape` is a fact's word.
std::optional<Fact> note_on_crossing(const Value& shape);

}  // namespace sim
