// Partners who have been together in every round, and so stand or fall as one.
#pragma once

#include <optional>
#include <vector>

#include "match/standings.hpp"

namespace sim {

// Each team's players, as indices in the order of the list; whoever has no partner is a team of
// one. Empty unless there are partners, and all the players have kept theirs at one table.
std::vector<std::vector<std::uint32_t>> lasting_teams(const Standings& standings);

// If there are such teams: the standings with a row for each, named as in "Ada & Cy".
std::optional<Standings> by_team(const Standings& standings);

}  // namespace sim
