#pragma once

#include <cstdint>

#include <sim/abi.h>

namespace sim {

// All that a round needs to start.
struct Pairing {
  std::uint64_t number = 0;  // from 1
  std::uint32_t stage = 0;   // from 1; 0 in a match without stages
  sim_seating seating{};     // who sits where, and the opening
};

}  // namespace sim
