// How every chance in a match follows from its one seed. A change here changes stored matches.
#pragma once

#include <sim/lines.hpp>

namespace sim::seeds {

constexpr std::uint64_t of_round(std::uint64_t match, std::uint64_t number) {
  return derive(match, number);
}
// It depends on nothing but the move's place, so a round can go on from any move.
constexpr std::uint64_t of_move(std::uint64_t round, std::uint64_t moves_made, int seat) {
  return mix(round + moves_made * SIM_MAX_SEATS + seat);
}

// Rounds count from 1, so stream 0 is free for what is not a round's own.
constexpr std::uint64_t of_format(std::uint64_t match) { return derive(derive(match, 0), 0); }
constexpr std::uint64_t of_opening(std::uint64_t match, std::uint64_t opening) {
  return derive(derive(derive(match, 0), 1), opening);
}

}  // namespace sim::seeds
