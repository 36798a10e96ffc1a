#include "report/canvas.hpp"

#include "base/text.hpp"
#include "report/template.hpp"

namespace sim {
namespace {

std::string path_through(const std::vector<Point>& points) {
  std::string path;
  for (const Point point : points)
    path += cat(fixed(point.real(), 1), ',', fixed(point.imag(), 1), ' ');
  return path;
}

}  // namespace

void Canvas::add(const char* kind, Point at, const std::string& colour, Value shape) {
  shape.set(kind, true);
  shape.set("x", at.real());
  shape.set("y", at.imag());
  shape.set("colour", colour);
  shapes_.items.push_back(std::move(shape));
}

void Canvas::line(Point from, Point to, const std::string& colour, double thickness,
                  const char* dashes) {
  add("line", from, colour,
      Value::table({{"to_x", to.real()},
                    {"to_y", to.imag()},
                    {"thickness", thickness},
                    {"dashes", dashes}}));
}

void Canvas::disc(Point centre, double radius, const std::string& colour, const std::string& rim) {
  add("disc", centre, colour, Value::table({{"radius", radius}, {"rim", rim}}));
}

void Canvas::label(Point at, const std::string& text, int size, const char* anchor,
                   const std::string& colour) {
  add("label", at, colour, Value::table({{"text", text}, {"size", size}, {"anchor", anchor}}));
}

void Canvas::polygon(const std::vector<Point>& corners, const std::string& colour, bool solid) {
  add("polygon", {}, colour, Value::table({{"points", path_through(corners)}, {"solid", solid}}));
}

void Canvas::glow(Point from, Point to, const std::string& colour, double thickness) {
  add("glow", {}, colour,
      Value::table({{"points", path_through({from, to})}, {"thickness", thickness}}));
}

void Canvas::curve(const std::vector<Point>& points, const std::string& colour,
                   const std::string& name) {
  add("curve", {}, colour, Value::table({{"points", path_through(points)}, {"name", name}}));
}

std::string Canvas::svg(double width, double height, const std::string& title, bool opaque) const {
  static const Template picture(
#include "picture.svg.inc"
  );
  return picture.render(Value::table({{"width", std::lround(width)},
                                      {"height", std::lround(height)},
                                      {"title", title},
                                      {"opaque", opaque},
                                      {"shapes", shapes_}}));
}

}  // namespace sim
