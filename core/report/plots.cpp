#include "report/plots.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "report/canvas.hpp"
#include "view/colours.hpp"

namespace sim {
namespace {

// A round step that cuts `span` into at most six.
double tick_step(double span) {
  const double power = std::pow(10, std::floor(std::log10(span / 6)));
  for (const double factor : {1, 2, 5})
    if (span <= 6 * factor * power) return factor * power;
  return 10 * power;
}

}  // namespace

std::string points_svg(const Standings& standings) {
  constexpr double left = 70;
  constexpr double right = 690;
  constexpr double top = 16;
  constexpr double bottom = 300;
  constexpr std::size_t named = 10;
  const std::string grey = "#6b7280";
  double low = 0;
  double high = 1;
  for (const Standing& standing : standings.players) {
    for (const double points : standing.history)
      low = std::min(low, points), high = std::max(high, points);
    low = std::min(low, standing.points), high = std::max(high, standing.points);
  }
  const double rounds = std::max(1.0, static_cast<double>(standings.rounds));
  const auto point = [&](double round, double points) {
    return Point(left + (right - left) * round / rounds,
                 bottom - (bottom - top) * (points - low) / (high - low));
  };

  Canvas canvas;
  canvas.label({(left + right) / 2, bottom + 42}, "Rounds", 13, "middle", grey);
  const double rise = std::max(1.0, tick_step(high - low));
  for (double tick = std::ceil(low / rise); tick * rise <= high; ++tick) {
    canvas.line(point(0, tick * rise), point(rounds, tick * rise), "#e5e7eb", 1);
    canvas.label(point(0, tick * rise) - 8.0, decimal(tick * rise), 12, "end", grey);
  }
  for (std::uint64_t round = 0; round <= standings.rounds;
       round += static_cast<std::uint64_t>(std::max(1.0, tick_step(rounds))))
    canvas.label(point(static_cast<double>(round), low) + Point(0, 18), grouped(round), 12,
                 "middle", grey);

  const std::vector<const Standing*> order = standings.in_order();
  for (std::size_t rank = order.size(); rank-- > 0;) {
    const Standing& standing = *order[rank];
    const std::string colour = rank < named ? hex_of(palette[rank].name) : "#c5cad3";
    std::vector<Point> course{point(0, 0)};
    for (const double points : standing.history)
      course.push_back(point(static_cast<double>(course.size() * standings.stride), points));
    course.push_back(point(static_cast<double>(standings.rounds), standing.points));
    canvas.curve(course, colour, standing.name);
    if (rank >= named) continue;
    const double y = top + 6 + 22 * static_cast<double>(rank);
    canvas.line({right + 20, y}, {right + 40, y}, colour, 3);
    canvas.label({right + 48, y}, standing.name, 13, "start");
  }
  return canvas.svg(900, bottom + 56, "Points over the rounds");
}

}  // namespace sim
