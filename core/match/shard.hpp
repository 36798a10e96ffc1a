#pragma once

#include <cstdint>

namespace sim {

// Part `index` of `count`, from 1. It holds the rounds whose number is `index` modulo `count`.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;

  // The number of the shard's round `position`, counted from 0.
  std::uint64_t round(std::uint64_t position) const { return index + position * count; }
  std::uint64_t share_of(std::uint64_t rounds) const { return (rounds + count - index) / count; }
};

}  // namespace sim
