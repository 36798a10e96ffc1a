// A flag for a search to watch, which is raised by Ctrl-C or once its time is up.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>

#include "base/stopwatch.hpp"
#include "os/signals.hpp"

namespace sim {

// It has a thread, so no worker may be started while it lives.
class Deadline {
 public:
  explicit Deadline(double seconds)
      : watcher_([this, seconds](const std::stop_token& done) { watch(seconds, done); }) {}

  const volatile std::int32_t* flag() const { return &raised_; }

 private:
  void watch(double seconds, const std::stop_token& done) {
    constexpr std::chrono::milliseconds tick{5};
    const Stopwatch stopwatch;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    while (!done.stop_requested() && !interrupted() && stopwatch.seconds() < seconds)
      sleeper.wait_for(lock, done, tick, [] { return false; });
    __atomic_store_n(&raised_, 1, __ATOMIC_RELAXED);
  }

  std::int32_t raised_ = 0;
  std::jthread watcher_;
};

}  // namespace sim
