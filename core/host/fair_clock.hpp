// Times a worker and all that it has started, leaving out the time in which they could not run:
// waiting for a core or a disk, throttled, or stopped.
#pragma once

#include <functional>

#include "base/stopwatch.hpp"
#include "os/thread_times.hpp"

namespace sim {

class FairClock {
 public:
  // The next lap only starts the clock.
  void reset() {
    times_.threads.clear();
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
  int stopped() const { return times_.stopped; }

 private:
  ThreadTimes times_;
  bool started_ = false;
  Stopwatch since_lap_;
};

}  // namespace sim
