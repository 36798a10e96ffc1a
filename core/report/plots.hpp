#pragma once

#include <string>

#include "match/standings.hpp"

namespace sim {

// Each player's points over the rounds.
std::string points_svg(const Standings& standings);

}  // namespace sim
