#include "host/fair_clock.hpp"

#include <algorithm>
#include <utility>

namespace sim {
namespace {

// The seconds that the busiest thread has run, and that all have waited for a core.
std::pair<double, double> spent_between(ThreadTimes before, const ThreadTimes& after) {
  double ran = 0;
  double queued = 0;
  for (const auto& [id, now] : after.threads) {
    const ThreadTime& then = before.threads[id];
    ran = std::max(ran, static_cast<double>(now.ran - std::min(now.ran, then.ran)) / 1e9);
    queued += static_cast<double>(now.queued - std::min(now.queued, then.queued)) / 1e9;
  }
  return {ran, queued};
}

bool are_all_asleep(const ThreadTimes& times) {
  return std::all_of(times.threads.begin(), times.threads.end(),
                     [](const auto& entry) { return entry.second.asleep; });
}

}  // namespace

// The kernel adds a wait for a core to `queued` only once the wait is over, and counts a stop
// nowhere. So sleep can be told from being held up only in a lap that starts and ends with every
// thread asleep. In any other lap just the running counts, that of the busiest thread.
double FairClock::lap(int pid, double most) {
  const double elapsed = std::exchange(since_lap_, {}).seconds();
  const ThreadTimes before = std::exchange(times_, ThreadTimes::of(pid));
  if (!std::exchange(started_, true)) return 0;

  const auto [ran, queued] = spent_between(before, times_);
  const bool slept = are_all_asleep(before) && are_all_asleep(times_);
  return std::min(slept ? std::max(ran, std::min(elapsed, most) - queued) : ran, elapsed);
}

// Threads that wait side by side would be excused more than once, so the busiest one's running is
// the least that counts.
double FairClock::time_of(const std::function<void()>& work) {
  const ThreadTimes before = ThreadTimes::of_this_process();
  const Stopwatch wall;
  work();
  const double elapsed = wall.seconds();
  const auto [ran, queued] = spent_between(before, ThreadTimes::of_this_process());
  return std::min(elapsed, std::max(ran, elapsed - queued));
}

}  // namespace sim
