// How the players of one match are told apart.
#pragma once

#include <vector>

#include "base/value.hpp"
#include "round/player.hpp"

namespace sim {

// A repeated name becomes "safe#2", and a player without a colour gets a free one. With `exact`,
// names that differ only in case are not repeats: a record's rounds go by the names that it has.
void tell_apart(std::vector<Player>& players, bool exact);

// People with these names, as the value of `players`.
Value people_called(const std::vector<std::string>& names);

}  // namespace sim
