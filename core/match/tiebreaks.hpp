// Places: by points, and then by each tie-break in turn.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "match/standings.hpp"

namespace sim {

struct Tiebreak {
  const char* name;
  const char* heading;
  const char* meaning;
  // More is better. `level` are the players that nothing so far has told from this one, itself too.
  std::optional<double> (*of)(const Standing& player, const Standings& standings,
                              std::span<const std::uint32_t> level);
};

extern const std::array<Tiebreak, 4> tiebreaks;
const Tiebreak* find_tiebreak(std::string_view name);

void place_players(Standings& standings);

}  // namespace sim
