// One Bradley-Terry fit to all two-seat rounds: seat 1 wins with the log-odds of its player's
// strength, less the other's, plus the advantage of the seat.
#pragma once

#include "match/standings.hpp"

namespace sim {

// Sets the ratings and groups of those who have played, and the seat's advantage.
void fit_ratings(Standings& standings);

}  // namespace sim
