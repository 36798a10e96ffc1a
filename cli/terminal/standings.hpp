#pragma once

#include "match/standings.hpp"

namespace sim {

// As a table, or as one JSON object. It also logs the cautions.
void print_standings(const Standings& standings, bool json);

}  // namespace sim
