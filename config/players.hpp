// What players may be called, and how those of one match are told apart.
#pragma once

#include <string>
#include <vector>

#include "round/setup.hpp"

namespace sim {

bool is_player_name(const std::string& name);
inline constexpr const char* player_name_rule =
    "must be at most 64 characters wide, with no control characters";

// A repeated name becomes "safe#2", and a player without a colour gets a free one.
void tell_apart(std::vector<Player>& players);

}  // namespace sim
