// A player's results, and the strength that they show.
#pragma once

#include <cstdint>

#include <sim/position.hpp>

namespace sim {

struct Results {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;

  std::uint64_t rounds() const { return wins + draws + losses; }
  // A draw is half a win.
  double score() const { return static_cast<double>(wins) + static_cast<double>(draws) / 2; }
  Results operator+(const Results& more) const {
    return {wins + more.wins, draws + more.draws, losses + more.losses};
  }
  void add(Outcome outcome) {
    ++(outcome == Outcome::win ? wins : outcome == Outcome::draw ? draws : losses);
  }
};

// With its 95% interval.
struct Elo {
  double rating;
  double low;
  double high;
};
inline constexpr double z_95 = 1.959964;
// To a tenth.
double in_elo(double log_odds);

// The lead over the opponents met, for one round or more.
Elo elo_of(const Results& results);

}  // namespace sim
