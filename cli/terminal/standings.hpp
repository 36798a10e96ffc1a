#pragma once

#include "engine/standings.hpp"

namespace sim {

// As a table, or as one JSON object. It also warns if few of the games were distinct.
void print_standings(const Standings& standings, bool json);

}  // namespace sim
