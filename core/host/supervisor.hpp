// Shares rounds out among workers, and hands them back in order.
#pragma once

#include <functional>

#include "match/record.hpp"

namespace sim {

struct Assignment {
  const Setup& setup;
  std::uint64_t seed;
  Shard shard;
  std::uint64_t first;  // positions in the shard
  std::uint64_t end;
  int jobs;
  // Gets each round in order, and returns false to stop there.
  std::function<bool(const RoundLog&)> take;
  // Called many times a second, between rounds.
  std::function<void()> pause;
};

// Throws Interrupted, or Failure once every round before the one that failed has been taken.
void play_rounds(const Assignment& assignment);

// The processors that this process may use.
int available_cores();

}  // namespace sim
