#include "report/plots.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "match/lasting_teams.hpp"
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

std::vector<Point> points_along(const Course& course, std::uint64_t steps, double last) {
  std::vector<Point> points(1);
  for (const double sample : course.samples)
    points.emplace_back(static_cast<double>(points.size() * course.stride), sample);
  points.emplace_back(static_cast<double>(steps), last);
  return points;
}

}  // namespace

std::string curves_svg(const std::vector<Curve>& curves, const std::string& x_name,
                       const std::string& title) {
  constexpr double left = 70;
  constexpr double right = 690;
  constexpr double top = 16;
  constexpr double bottom = 300;
  double low = 0;
  double high = 1;
  double end = 1;
  for (const Curve& curve : curves)
    for (const Point at : curve.points)
      low = std::min(low, at.imag()), high = std::max(high, at.imag()),
      end = std::max(end, at.real());
  const auto point = [&](double x, double y) {
    return Point(left + (right - left) * x / end,
                 bottom - (bottom - top) * (y - low) / (high - low));
  };

  Canvas canvas;
  canvas.label({(left + right) / 2, bottom + 42}, x_name, 13, "middle", Canvas::grey);
  const double rise = std::max(1.0, tick_step(high - low));
  for (double tick = std::ceil(low / rise); tick * rise <= high; ++tick) {
    canvas.line(point(0, tick * rise), point(end, tick * rise), Canvas::faint, 1);
    canvas.label(point(0, tick * rise) - 8.0, decimal(tick * rise + 0.0), 12, "end", Canvas::grey);
  }
  for (std::uint64_t x = 0; static_cast<double>(x) <= end;
       x += static_cast<std::uint64_t>(std::max(1.0, tick_step(end))))
    canvas.label(point(static_cast<double>(x), low) + Point(0, 18), grouped(x), 12, "middle",
                 Canvas::grey);

  for (std::size_t i = curves.size(); i-- > 0;) {
    const Curve& curve = curves[i];
    std::vector<Point> course = curve.points;
    for (Point& at : course) at = point(at.real(), at.imag());
    canvas.curve(course, curve.colour, curve.name);
    if (!curve.in_legend) continue;
    const double y = top + 6 + 22 * static_cast<double>(i);
    canvas.line({right + 20, y}, {right + 40, y}, curve.colour, 3);
    canvas.label({right + 48, y}, curve.name, 13, "start");
  }
  return canvas.svg(900, bottom + 56, title);
}

std::vector<std::string> page_colours(const Standings& standings) {
  constexpr std::size_t leaders = 10;
  std::vector<std::string> colours(standings.players.size(), crowd_colour);
  if (colours.size() <= palette.size()) {
    for (std::size_t i = 0; i < colours.size(); ++i) colours[i] = standings.players[i].colour;
    make_distinct(colours);
  } else {
    const std::vector<const Standing*> order = standings.in_order();
    for (std::size_t rank = 0; rank < leaders; ++rank)
      colours[order[rank] - standings.players.data()] = palette[rank].name;
  }
  for (std::string& colour : colours) colour = hex_of(colour);
  return colours;
}

std::string points_svg(const Standings& standings) {
  if (const std::optional<Standings> teams = by_team(standings)) return points_svg(*teams);
  const std::vector<std::string> colours = page_colours(standings);
  std::vector<Curve> curves;
  for (const Standing* standing : standings.in_order()) {
    const std::string& colour = colours[standing - standings.players.data()];
    curves.push_back({standing->name, colour,
                      points_along(standing->course, standing->turns, standing->points),
                      colour != crowd_colour});
  }
  return curves_svg(curves, "The player's own rounds", "Points over the rounds");
}

std::string gauge_svg(const Standings& standings) {
  const Watched& gauge = standings.gauge;
  const auto end = static_cast<double>(standings.rounds);
  return curves_svg(
      {{gauge.name, Canvas::ink, points_along(gauge.course, standings.rounds, gauge.value)},
       {"Upper bound", Canvas::grey, {{0, gauge.high}, {end, gauge.high}}},
       {"Lower bound", crowd_colour, {{0, gauge.low}, {end, gauge.low}}}},
      "Rounds", gauge.name);
}

std::string ratings_svg(const Standings& standings) {
  constexpr std::size_t most_shown = 40;
  constexpr double left = 230;
  constexpr double width = 640;
  constexpr double step = 18;
  std::vector<const Standing*> order = standings.in_order();
  std::erase_if(order, [](const Standing* standing) { return !standing->rating; });
  std::stable_sort(order.begin(), order.end(), [](auto* a, auto* b) {
    return std::pair(a->group, -a->rating->rating) < std::pair(b->group, -b->rating->rating);
  });
  order.resize(std::min(order.size(), most_shown));
  double low = -1;
  double high = 1;
  for (const Standing* standing : order)
    low = std::min(low, standing->rating->low), high = std::max(high, standing->rating->high);
  const auto x_of = [&](double elo) { return left + width * (elo - low) / (high - low); };
  const double bottom = step * static_cast<double>(order.size() + 1);

  Canvas canvas;
  const double rise = std::max(1.0, tick_step(high - low));
  for (double tick = std::ceil(low / rise); tick * rise <= high; ++tick) {
    canvas.line({x_of(tick * rise), 6}, {x_of(tick * rise), bottom}, Canvas::faint, 1);
    canvas.label({x_of(tick * rise), bottom + 12}, decimal(tick * rise + 0.0), 12, "middle",
                 Canvas::grey);
  }
  const std::vector<std::string> colours = page_colours(standings);
  for (double y = 0; const Standing* standing : order) {
    const std::string& colour = colours[standing - standings.players.data()];
    canvas.label(
        {left - 14, y += step},
        standing->name + (standings.groups > 1 ? cat(" (group ", standing->group, ')') : ""), 13,
        "end");
    canvas.line({x_of(standing->rating->low), y}, {x_of(standing->rating->high), y}, colour, 2.5);
    canvas.disc({x_of(standing->rating->rating), y}, 5, colour, Canvas::paper);
  }
  return canvas.svg(900, bottom + 26, "Ratings");
}

}  // namespace sim
