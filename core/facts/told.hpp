// What a rule tells through the extension facts/1, safe to print and to draw.
#pragma once

#include <optional>
#include <vector>

#include <sim/position.hpp>

#include "facts/fact.hpp"

namespace sim {

struct Mark {
  enum class Kind : std::uint8_t { lines = SIM_MARK_LINES, dots, arrow, area };

  Kind kind;
  MoveSet lines;
  std::uint32_t dots;
  int seat;    // whose it is, or SIM_NOBODY
  int colour;  // the rule's, or SIM_NOBODY
  std::optional<Fact> meaning;

  // In the direction of an arrow.
  std::pair<int, int> ends_of(Line line) const {
    const bool downwards = kind == Kind::arrow && (dots >> line.high() & 1) == 0;
    return downwards ? std::pair(line.high(), line.low()) : std::pair(line.low(), line.high());
  }
};

struct Told {
  std::vector<Fact> facts;
  std::vector<Mark> marks;
  std::vector<std::string> faults;  // why something was left out, for `sim plugin check`
};

// Nothing if it has no words. `move` is for the blank of that name.
std::optional<Fact> fact_from(const sim_fact& given, const sim_board& board,
                              const std::string& move = "");

bool tells_facts(const Position& position);
// `topic` is a SIM_ABOUT_ constant. An action is given as its move.
Told told_about(const Position& position, std::uint32_t topic, std::uint32_t which = 0);

}  // namespace sim
