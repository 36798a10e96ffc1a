#pragma once

#include "view/wording.hpp"

namespace sim {

// As a table, or as one JSON object. It also logs the cautions.
void print_standings(const Standings& standings, bool json);

// Just the table.
std::string standings_text(const Standings& standings, Columns columns);

}  // namespace sim
