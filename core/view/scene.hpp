// A round as it is shown: what the terminal, the pictures and the page all draw.
#pragma once

#include <string>
#include <vector>

#include "round/round.hpp"
#include "view/boards.hpp"

namespace sim {

struct Scene {
  struct Figure {
    MoveSet lines;
    std::string name;  // of its pattern, if that has one
  };
  struct Seat {
    std::string name;
    std::string colour;
    int ink = 0;  // the seat whose colour it draws in: itself, unless seats share one
    MoveSet lines;
    Figure figure;  // what it completed with the move that put it out or ended the round
    std::vector<std::pair<std::string, int>> counters;  // what the rule keeps for it
    std::string forfeit;                                // the reason, if it gave up
  };
  struct Step {
    int seat;
    Move move;
    std::string name;
    Figure figure;  // what the move completed
  };

  int dots = 0;
  bool shaped = false;        // a named board, whose dots are not in a ring
  std::vector<Point> places;  // by dot, from -1 to 1
  Status status{};
  std::vector<Seat> seats;
  std::vector<Step> steps;
  MoveSet open;
  MoveSet marked;  // the figures to draw thick

  explicit Scene(const Round& round);
  // After the opening and `more`, with nobody in the seats.
  Scene(const Setup& setup, const std::vector<Move>& more);

  // The first seat in whose colour `line` is, or SIM_NOBODY.
  int owner(Line line) const;
  bool has_scores() const;
  // "score 2", "lives 1".
  std::vector<std::string> notes(int seat) const;

 private:
  void look(const Setup& setup, const std::vector<std::pair<Position, Move>>& history,
            const Position& now);
};

}  // namespace sim
