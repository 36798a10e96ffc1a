// Notes on whose code is running, for whoever has to explain a crash or a hang.
#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <utility>

namespace sim {

// The component that this process's crash handler would name.
class Suspect {
 public:
  explicit Suspect(const std::string& label) : before_(std::exchange(current, label.c_str())) {}
  Suspect(const Suspect&) = delete;
  ~Suspect() { current = before_; }

  static inline const char* current = nullptr;

 private:
  const char* before_;
};

// Written by a round as it is played, and read by a supervisor in another process. The supervisor
// holds the clock, so that no move has to read one.
struct Watch {
  static constexpr int rule = -1;
  static constexpr int format = -2;

  std::atomic<int> running{rule};       // one of the above, or the seat whose strategy is thinking
  std::atomic<std::uint32_t> steps{0};  // changes whenever `running` is set

  void enter(int who) {
    steps.store(steps.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
    running.store(who, std::memory_order_release);
  }
};

}  // namespace sim
