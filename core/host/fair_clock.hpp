// Times a worker and all that it has started, leaving out the time in which they could not run:
// waiting for a core or a disk, throttled, or stopped.
#pragma once

#include <cstdint>
#include <functional>
#include <map>

#include "base/stopwatch.hpp"

namespace sim {

class FairClock {
 public:
  // The next lap only starts the clock.
  void reset() {
    threads_.clear();
    started_ = false;
    since_lap_ = {};
  }
  double since_lap() const { return since_lap_.seconds(); }
  // The fair seconds since the last lap; where it cannot tell, it says less. Sleep counts for no
  // more than `most`, since after a longer lap this process has itself been held up.
  double lap(int pid, double most);
  // The seconds that `work` takes in this process and those that it has started, less their waits
  // for a core.
  static double time_of(const std::function<void()>& work);
  // A process that the last lap found stopped, or 0.
  int stopped() const { return stopped_; }

 private:
  struct Thread {
    bool asleep = true;     // by its own choice
    std::uint64_t ran = 0;  // nanoseconds
    std::uint64_t queued = 0;
  };
  // The seconds that the busiest thread has run, and that all have waited for a core.
  std::pair<double, double> spent_since(std::map<int, Thread> before) const;
  void sample(int pid, std::map<int, Thread>& threads);

  std::map<int, Thread> threads_;
  bool started_ = false;
  Stopwatch since_lap_;
  int stopped_ = 0;
};

}  // namespace sim
