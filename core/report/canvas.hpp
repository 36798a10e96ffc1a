// Shapes that become an SVG picture, each drawn over those before it.
#pragma once

#include <string>
#include <vector>

#include "base/value.hpp"
#include "view/boards.hpp"

namespace sim {

class Canvas {
 public:
  static constexpr const char* ink = "#262b35";
  static constexpr const char* grey = "#6b7280";
  static constexpr const char* faint = "#e5e7eb";
  static constexpr const char* paper = "#fff";

  void line(Point from, Point to, const std::string& colour, double thickness,
            const char* dashes = "none");
  void disc(Point centre, double radius, const std::string& colour, const std::string& rim);
  // `anchor` is "start", "middle" or "end".
  void label(Point at, const std::string& text, int size, const char* anchor,
             const std::string& colour = ink);
  // Filled with a pale shade of `colour`, unless it is `solid`.
  void polygon(const std::vector<Point>& corners, const std::string& colour, bool solid = false);
  // A broad, pale stroke.
  void glow(Point from, Point to, const std::string& colour, double thickness);
  void curve(const std::vector<Point>& points, const std::string& colour, const std::string& name);

  // An `opaque` picture can stand alone, on any background.
  std::string svg(double width, double height, const std::string& title, bool opaque = false) const;

 private:
  void add(const char* kind, Point at, const std::string& colour, Value shape);

  Value shapes_ = Value::list();
};

}  // namespace sim
