#pragma once

#include <string>

#include "match/standings.hpp"

namespace sim {

// The tables of a knockout as a tree, in SVG.
std::string bracket_svg(const Standings& standings);

}  // namespace sim
