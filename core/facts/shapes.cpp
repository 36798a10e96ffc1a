#include "facts/shapes.hpp"

#include <sim/lines.hpp>

#include "base/text.hpp"
#include "facts/english.hpp"

namespace sim {

Fact shape_of(const std::string& name, int count) {
  const auto sized = [](const char* kind, int size, int rest = 0) {
    return Fact{kind, {}, Value::table({{"count", size}, {"rest", rest}})};
  };
  if (const std::string& words = english_for("shape." + name);
      !words.empty() && blanks_in(words).empty())
    return {"shape." + name};
  if (count == 1) return {"shape.line"};
  if (name == "k3" || name == "c3") return {"shape.triangle"};
  if (!numbers_in(name, "c#").empty()) return sized("shape.ring", count);
  if (!numbers_in(name, "p#").empty()) return sized("shape.path", count);
  if (const auto dots = numbers_in(name, "k#"); !dots.empty())
    return sized("shape.clique", dots[0]);
  if (const auto sides = numbers_in(name, "k#,#"); !sides.empty())
    return sides[0] == 1 || sides[1] == 1 ? sized("shape.star", count)
                                          : sized("shape.biclique", sides[0], sides[1]);
  return {"shape.named", {}, Value::table({{"figure", printable(name)}})};
}

Fact shape_of(std::uint32_t lines, const std::string& name) {
  if (!name.empty() || lines == 1) return shape_of(name, std::popcount(lines));
  std::vector<std::string> names;
  for (const int index : Bits{lines}) names.push_back(line_name(Line::at(index)));
  return {"shape.drawn", {}, Value::table({{"figure", join(names, " ")}})};
}

std::optional<Fact> note_on_crossing(const Value& shape) {
  for (int count = 4; const char* kind : {"shape.square", "shape.pentagon", "shape.hexagon"}) {
    if (shape["kind"].text == kind)
      return Fact{"mayCross", {}, Value::table({{"count", count}, {"shape", shape}})};
    ++count;
  }
  return std::nullopt;
}

}  // namespace sim
