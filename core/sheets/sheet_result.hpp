// The cell that says who won, as people write it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "event/data.hpp"

namespace sim {

struct Seated {
  std::string name;
  std::string heading;  // of its column
  int number;           // of its column among the players', from 1
};

// Sets the ending and the ranks of the `round` that the `row` has. A part of a name counts unless
// `is_player` says that it is somebody's whole name. Throws BadInput.
void read_result(const std::string& cell, const std::vector<Seated>& row,
                 const std::function<bool(const std::string&)>& is_player, events::Round& round);
// What that reads as the same result; empty if there is none.
std::string result_cell(const events::Round& round, const std::vector<std::string>& names);

}  // namespace sim
