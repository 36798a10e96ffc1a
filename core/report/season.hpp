// Standings over many events, such as a club's evenings.
#pragma once

#include "report/gather.hpp"

namespace sim {

enum class SeasonOrder : std::uint8_t { points, rating };

// As gather(). With `shows_moves`, each player who was there before the last file is told how many
// places that file has gained it.
Report gather_season(Sources sources, SeasonOrder order, bool shows_moves);

}  // namespace sim
