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
  // A colour of the rule that some seat draws in, or that may come to have lines.
  struct Ink {
    int number;  // the rule's own
    int seat;    // the first that draws in it, or SIM_NOBODY
    std::string colour;
    MoveSet lines;
  };
  struct Seat {
    std::string name;
    std::string colour;
    int ink = 0;    // among `inks`
    Figure figure;  // what it completed with the move that put it out or ended the round
    std::vector<std::pair<std::string, int>> counters;  // what the rule keeps for it
    std::string forfeit;                                // the reason, if it gave up
  };
  struct Step {
    enum class Change : std::uint8_t { usual, rubs_out, takes_over };

    int seat;
    Move move;
    std::string name;
    Figure figure;  // what the move completed
    Change change;
  };

  int dots = 0;
  bool shaped = false;        // a named board, whose dots are not in a ring
  std::vector<Point> places;  // by dot, from -1 to 1
  Status status{};
  std::vector<Seat> seats;
  std::vector<Ink> inks;
  std::vector<Step> steps;
  MoveSet open;
  MoveSet marked;  // the figures to draw thick

  explicit Scene(const Round& round);
  // With nobody in the seats: after the opening and `more`, or as given.
  Scene(const Setup& setup, const std::vector<Move>& more);
  Scene(const Setup& setup, const std::vector<std::pair<Position, Move>>& history,
        const Position& now);

  // The ink of `line`, or SIM_NOBODY.
  int ink_of(Line line) const;
  bool has_scores() const;
  // "score 2", "lives 1".
  std::vector<std::string> notes(int seat) const;

 private:
  void find_inks(const Position& now);
  void look(const Setup& setup, const std::vector<std::pair<Position, Move>>& history,
            const Position& now);
};

}  // namespace sim
