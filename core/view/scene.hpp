// A round as it is shown: what the terminal, the pictures and the page all draw.
#pragma once

#include <string>
#include <vector>

#include "round/round.hpp"

namespace sim {

struct Scene {
  struct Seat {
    std::string name;
    std::string colour;
    int ink = 0;  // the seat whose colour it draws in: itself, unless seats share one
    MoveSet lines;
    MoveSet figure;       // what it completed with the move that put it out or ended the round
    std::string forfeit;  // the reason, if it gave up
  };
  struct Step {
    int seat;
    Move move;
    std::string name;
    MoveSet figure;  // what the move completed
  };

  int dots = 0;
  Status status{};
  std::vector<Seat> seats;
  std::vector<Step> steps;
  MoveSet open;
  MoveSet marked;  // the figures to draw thick

  explicit Scene(const Round& round);

  // The first seat in whose colour `line` is, or SIM_NOBODY.
  int owner(Line line) const;
  bool has_scores() const;
};

}  // namespace sim
