#pragma once

#include <string>

#include "match/standings.hpp"

namespace sim {

// The tables of an event that losers leave, as a tree, in SVG.
std::string bracket_svg(const Standings& standings);

}  // namespace sim
