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
  void add(Outcome outcome) {
    ++(outcome == Outcome::win ? wins : outcome == Outcome::draw ? draws : losses);
  }
};

// Relative to the opponents met, with a 95% interval.
struct Elo {
  double rating;
  double low;
  double high;
};
// For one round or more.
Elo elo_of(const Results& results);

}  // namespace sim
