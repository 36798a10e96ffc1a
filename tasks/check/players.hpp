// Checks a match file's players by what they do at the table, which is all that a bot can show.
#pragma once

#include <cstdint>

#include "round/setup.hpp"

namespace sim::conformance {

// A list of checks as run_checks() reports them, for the player with this index. Throws Failure or
// Interrupted.
Value check_player(const Setup& setup, std::uint32_t player);

}  // namespace sim::conformance
