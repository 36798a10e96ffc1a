#include "host/fair_clock.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <utility>

#include "base/text.hpp"

namespace sim {

// The kernel adds a wait for a core to `queued` only once the wait is over, and counts a stop
// nowhere. So sleep can be told from being held up only in a lap that starts and ends with every
// thread asleep. In any other lap just the running counts, that of the busiest thread.
double FairClock::lap(int pid, double most) {
  const double elapsed = std::exchange(since_lap_, {}).seconds();
  const std::map<int, Thread> before = std::exchange(threads_, {});
  stopped_ = 0;
  sample(pid, threads_);
  if (!std::exchange(started_, true)) return 0;

  const auto [ran, queued] = spent_since(before);
  const auto asleep = [](const auto& entry) { return entry.second.asleep; };
  const bool slept = std::all_of(before.begin(), before.end(), asleep) &&
                     std::all_of(threads_.begin(), threads_.end(), asleep);
  return std::min(slept ? std::max(ran, std::min(elapsed, most) - queued) : ran, elapsed);
}

// Threads that wait side by side would be excused more than once, so the busiest one's running is
// the least that counts.
double FairClock::time_of(const std::function<void()>& work) {
  FairClock clock;
  std::map<int, Thread> before;
  clock.sample(getpid(), before);
  const Stopwatch wall;
  work();
  const double elapsed = wall.seconds();
  clock.sample(getpid(), clock.threads_);
  const auto [ran, queued] = clock.spent_since(before);
  return std::min(elapsed, std::max(ran, elapsed - queued));
}

std::pair<double, double> FairClock::spent_since(std::map<int, Thread> before) const {
  double ran = 0;
  double queued = 0;
  for (const auto& [id, now] : threads_) {
    const Thread& then = before[id];
    ran = std::max(ran, static_cast<double>(now.ran - std::min(now.ran, then.ran)) / 1e9);
    queued += static_cast<double>(now.queued - std::min(now.queued, then.queued)) / 1e9;
  }
  return {ran, queued};
}

void FairClock::sample(int pid, std::map<int, Thread>& threads) {
  std::error_code gone;
  std::vector<std::filesystem::path> folders;
  for (std::filesystem::directory_iterator entry(cat("/proc/", pid, "/task"), gone), end;
       entry != end; entry.increment(gone))
    folders.push_back(entry->path());
  for (const std::filesystem::path& folder : folders) {
    std::string stat;  // "id (name) state ..."
    if (!std::getline(std::ifstream(folder / "stat"), stat, '\0')) continue;
    const char state = stat.at(stat.rfind(')') + 2);
    Thread& thread = threads[std::stoi(stat)];
    thread.asleep = state == 'S' || state == 'Z';
    if (state == 'T' || state == 't') stopped_ = pid;
    // A kernel without these figures leaves only the wall's time, as for a sleeper.
    if (!(std::ifstream(folder / "schedstat") >> thread.ran >> thread.queued) && state == 'R')
      thread.asleep = true;
    std::ifstream children(folder / "children");
    for (int child = 0; children >> child;) sample(child, threads);
  }
}

}  // namespace sim
