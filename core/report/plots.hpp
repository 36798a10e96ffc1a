// Line plots, as SVG.
#pragma once

#include <string>
#include <vector>

#include "match/standings.hpp"
#include "view/boards.hpp"

namespace sim {

struct Curve {
  std::string name;
  std::string colour;
  std::vector<Point> points;  // x counts something, from 0
  bool in_legend = true;
};

// The first curve lies on top.
std::string curves_svg(const std::vector<Curve>& curves, const std::string& x_name,
                       const std::string& title);

// Each player's colour throughout a page. In a large field only the leaders have one of their own.
std::vector<std::string> page_colours(const Standings& standings);
inline constexpr const char* crowd_colour = "#a9afba";

std::string points_svg(const Standings& standings);
std::string gauge_svg(const Standings& standings);
std::string ratings_svg(const Standings& standings);

}  // namespace sim
