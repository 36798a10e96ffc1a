// The table [board], but for its opening.
#pragma once

#include "config/section.hpp"

namespace sim {

struct BoardReading {
  sim_board board{};  // where a key is wrong, the board on which the rest is most likely right
  std::string graph;  // its name, if it has one
  bool seats_known = false;
};

// `rule` may be null. `players` is the number that the settings list.
BoardReading read_board(Section& table, const Part* rule, std::size_t players);

}  // namespace sim
