// The cell that says who won, as people write it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace sim {

struct Seated {
  std::string name;
  std::string heading;  // of its column
  int number;           // of its column among the players', from 1
};

// Whether a cell says that there is nothing: no player, or no result.
bool is_blank(const std::string& cell);
// The ranks of the row's players. A part of a name counts unless `is_player` says that it is
// somebody's whole name. Throws BadInput.
std::vector<std::uint8_t> ranks_from(const std::string& cell, const std::vector<Seated>& row,
                                     const std::function<bool(const std::string&)>& is_player);

}  // namespace sim
