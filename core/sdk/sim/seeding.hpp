// Where the seeds stand in a bracket.
#pragma once

#include <vector>

#include "abi.h"

namespace sim {

// Neighbours meet. Each doubling puts beside every seed the one that is as far from the bottom, so
// the top seeds face the empty places, and the first two lie in different halves.
inline std::vector<int> seeded_places(int players) {
  std::vector<int> places{0};
  while (std::ssize(places) < players) {
    std::vector<int> doubled;
    for (const int seed : places)
      doubled.insert(doubled.end(), {seed, 2 * static_cast<int>(places.size()) - 1 - seed});
    places = doubled;
  }
  for (int& seed : places) seed = seed < players ? seed : SIM_NOBODY;
  return places;
}

}  // namespace sim
