// Shares rounds out among workers, and hands them back in order.
#pragma once

#include <functional>

#include "match/match.hpp"

namespace sim {

struct Assignment {
  Match& match;
  int jobs;
  // Sees each round once the match has taken it.
  std::function<void(const RoundLog&)> taken;
  // Called many times a second, between rounds.
  std::function<void()> pause;
};

// Plays until the match is over. Throws Interrupted, or Failure once every round before the one
// that failed has been taken.
void play_rounds(const Assignment& assignment);

}  // namespace sim
