// A goal: which lines close it, and what that means for the mover.
#pragma once

#include <algorithm>
#include <vector>

#include <sim/params.hpp>

#include "forest.hpp"

namespace custom {

// In the order in which they take effect.
enum class Closing : std::uint8_t { scores, loses, wins, forbidden };

// Each function takes a colour as `next_to`, from before the line is drawn.
struct Goal {
  enum class Shape : std::uint8_t { pattern, cycle, odd_cycle, spanning_tree };

  sim::Pattern pattern;
  Closing closing;
  int points;
  sim::SeatSet seats;
  Shape shape = pattern.name() == "cycle"           ? Shape::cycle
                : pattern.name() == "odd-cycle"     ? Shape::odd_cycle
                : pattern.name() == "spanning-tree" ? Shape::spanning_tree
                                                    : Shape::pattern;

  [[gnu::always_inline]] bool is_closed_by(const auto& next_to, int dots, sim::Line line) const {
    if (shape == Shape::pattern) return pattern.closes(next_to, dots, line);
    return is_closed_in_forest(next_to, dots, line);
  }

  [[gnu::always_inline]] int copies(const auto& next_to, int dots, sim::Line line) const {
    if (shape == Shape::pattern) return pattern.count(next_to, dots, line);
    return is_closed_by(next_to, dots, line) ? 1 : 0;
  }

  // Those of `lines` that close it.
  template <class Lines>
  Lines closers(const auto& next_to, int dots, const Lines& lines) const {
    if (shape == Shape::pattern) return pattern.closing(next_to, dots, lines);
    const Forest forest(next_to, dots);
    Lines found;
    for (const sim::Move move : lines)
      if (is_closed_in(forest, sim::Line{move})) found.add(move);
    return found;
  }

  sim::MoveSet figure(const auto& next_to, int dots, sim::Line line) const {
    if (shape == Shape::pattern) return pattern.one_copy(next_to, dots, line);
    return Forest(next_to, dots).figure(line);
  }

  // The same for each copy that `line` completes.
  std::vector<sim::MoveSet> figures(const auto& next_to, int dots, sim::Line line) const {
    if (shape != Shape::pattern) return {figure(next_to, dots, line)};
    std::vector<sim::MoveSet> found;
    pattern.each_copy<8>(next_to, dots, line, [&](const sim::MoveSet& copy) {
      if (std::find(found.begin(), found.end(), copy) == found.end()) found.push_back(copy);
      return found.size() == most_figures;
    });
    return found;
  }

  bool is_line_limit() const {
    return closing == Closing::loses && shape == Shape::pattern && pattern.points() == 2;
  }

  // Roughly how many triangle tests it costs in a move.
  int cost(int dots) const {
    const bool all_lines = closing == Closing::forbidden;
    if (shape != Shape::pattern) return 2 * dots + (all_lines ? sim::lines_on(dots) : 0);
    if (all_lines)
      return pattern.is_triangle() ? 2 * dots : sim::lines_on(dots) * pattern.cost(dots);
    return closing == Closing::scores ? pattern.counting_cost(dots) : pattern.cost(dots);
  }

 private:
  static constexpr std::size_t most_figures = 8;  // more would only hide each other

  [[gnu::noinline]] bool is_closed_in_forest(const auto& next_to, int dots, sim::Line line) const {
    return is_closed_in(Forest(next_to, dots), line);
  }
  bool is_closed_in(const Forest& forest, sim::Line line) const {
    return shape == Shape::cycle       ? forest.makes_ring(line)
           : shape == Shape::odd_cycle ? forest.makes_first_odd_ring(line)
                                       : forest.joins_all(line);
  }
};

}  // namespace custom
