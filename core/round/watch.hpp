// Whose turn it is to run, in a round that another process watches.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include <sim/abi.h>

namespace sim {

// Written by a round as it is played, and read by a supervisor in another process. The supervisor
// holds the clock, so that no move has to read one unless the match is timed.
struct Watch {
  static constexpr int rule = -1;
  static constexpr int format = -2;

  std::atomic<int> running{rule};       // one of the above, or the seat whose strategy is thinking
  std::atomic<std::uint32_t> steps{0};  // changes whenever `running` is set
  std::atomic<double> time_left{0};     // on the thinking strategy's clock, if there is one
  std::atomic<double> held_up{
      0};  // the seconds for which the supervisor has seen it stopped, in all
  std::array<char, SIM_DETAIL_SIZE> detail{};  // see sim_turn

  void enter(int who) {
    steps.store(steps.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
    running.store(who, std::memory_order_release);
  }
};

}  // namespace sim
