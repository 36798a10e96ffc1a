#pragma once

#include <cstdint>
#include <string>

#include "facts/fact.hpp"

namespace sim {

// "a triangle", "a path of 5 lines": the pattern of this name, which has `count` lines.
Fact shape_of(const std::string& name, int count);
// The same from the two halves of a SIM_TYPE_PATTERN, whose name may be empty.
Fact shape_of(std::uint32_t lines, const std::string& name);

}  // namespace sim
