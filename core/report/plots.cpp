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
    canvas.label(point(0, tick * rise) - 8.0, decimal(tick * rise), 12, "end", Canvas::grey);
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

std::string points_svg(const Standings& standings) {
  constexpr std::size_t named = 10;
  std::vector<Curve> curves;
  for (const Standing* standing : standings.in_order()) {
    const std::size_t rank = curves.size();
    Curve& curve = curves.emplace_back(Curve{standing->name,
                                             rank < named ? hex_of(palette[rank].name) : "#c5cad3",
                                             {Point()},
                                             rank < named});
    for (const double points : standing->history)
      curve.points.emplace_back(static_cast<double>(curve.points.size() * standings.stride),
                                points);
    curve.points.emplace_back(static_cast<double>(standings.rounds), standing->points);
  }
  return curves_svg(curves, "Rounds", "Points over the rounds");
}

}  // namespace sim
