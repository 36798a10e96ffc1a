// Helps a rule to explain itself.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "pattern.hpp"

namespace sim {

// "1 line", "3 lines".
inline std::string amount(int count, const std::string& one, const std::string& many = "") {
  return std::to_string(count) + ' ' + (count == 1 ? one : many.empty() ? one + 's' : many);
}

// What one closes: "a triangle", "a star of 3 lines (k1,3)", "the pattern 1-2 2-3".
inline std::string phrase(const Pattern& pattern) {
  const std::string name(pattern.name());
  if (name.empty()) {
    std::string text = "the pattern";
    for (const int index : Bits{pattern.lines()}) text += ' ' + line_name(Line::at(index));
    return text;
  }
  if (name.find_first_of("23456") == std::string::npos)
    return (name.find_first_of("aeiou") == 0 ? "an " : "a ") + name;
  const std::string dots = amount(pattern.points(), "dot");
  const std::string lines = amount(std::popcount(pattern.lines()), "line");
  const std::string shape = pattern.points() == 2 ? "a single line"
                            : name[0] == 'c'      ? "a ring of " + lines
                            : name[0] == 'p'      ? "a path of " + lines
                            : name.size() == 2    ? "a set of " + dots + " that are all joined"
                            : name[1] == '1' || name[3] == '1'
                                ? "a star of " + lines
                                : "a set of " + name.substr(1, 1) +
                                      " dots that are all joined to the same " + name.substr(3) +
                                      " others";
  return shape + " (" + name + ')';
}

// What a rule keeps for a seat, to be shown beside its score.
class Counters {
 public:
  explicit Counters(sim_counter* slots) : free_(slots, SIM_MAX_COUNTERS) {}

  // Any after the eighth is left out.
  void add(std::string_view name, int value) {
    if (free_.empty()) return;
    name.copy(free_[0].name, SIM_NAME_SIZE - 1);
    free_[0].value = value;
    free_ = free_.subspan(1);
  }

 private:
  std::span<sim_counter> free_;
};

}  // namespace sim
