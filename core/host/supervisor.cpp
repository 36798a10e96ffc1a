#include "host/supervisor.hpp"

#include <list>
#include <map>

#include "base/error.hpp"
#include "host/packed_rounds.hpp"
#include "host/worker.hpp"
#include "os/signals.hpp"

namespace sim {
namespace {

using namespace std::chrono_literals;

// Plays the pairings that are on offer now.
class Supervisor {
 public:
  explicit Supervisor(const Assignment& assignment)
      : work_(assignment), next_(work_.match.taken()), end_(work_.match.offered()) {
    if (next_ < end_) waiting_[next_] = end_;
    while (slots_.size() < std::min<std::uint64_t>(work_.jobs, end_ - next_))
      slots_.emplace_back(work_);
  }

  void run() {
    while (next_ < end_) {
      for (Slot& slot : slots_) assign(slot);
      if (!hand_over()) return;  // while the workers are already at their next batches
      work_.pause();
      if (next_ >= end_) break;
      wait();
      if (interrupted()) throw Interrupted{};
      for (Slot& slot : slots_) collect(slot);
    }
    if (!failure_.empty()) throw Failure(failure_);
  }

 private:
  // Long enough that waking a worker costs nothing, short enough that little is lost in a stop.
  static constexpr auto batch_time = 20ms;
  // Workers wait when this much is finished ahead of a slow round.
  static constexpr std::size_t max_backlog_bytes = 16 << 20;

  struct Slot {
    Worker worker;
    std::uint64_t first = 0;
    std::uint64_t count = 0;  // 0 while idle
    std::uint64_t batch = 1;
    Worker::Clock::time_point since;

    explicit Slot(const Assignment& work) : worker(work.match) {}
  };

  void assign(Slot& slot) {
    if (slot.count > 0 || waiting_.empty()) return;
    const auto [first, end] = *waiting_.begin();
    if (first >= end_ || (first != next_ && backlog_bytes_ > max_backlog_bytes)) return;
    slot.first = first;
    slot.count = std::min(slot.batch, std::min(end, end_) - first);
    slot.since = Worker::Clock::now();
    waiting_.erase(first);
    if (first + slot.count < end) waiting_[first + slot.count] = end;
    slot.worker.play(slot.first, slot.count);
  }

  void wait() {
    std::vector<Bell> bells;
    for (const Slot& slot : slots_)
      if (slot.count > 0) bells.push_back(slot.worker.bell());
    if (!bells.empty()) Bell::wait_for_any(bells, Worker::tick_ms);
  }

  void collect(Slot& slot) {
    if (slot.count == 0) return;
    const auto elapsed = Worker::Clock::now() - slot.since;
    if (elapsed > 2 * batch_time) slot.worker.wind_down();
    if (!slot.worker.ready()) return;

    const std::uint64_t played = std::min(slot.worker.played(), slot.count);
    if (played > 0) backlog_bytes_ += (finished_[slot.first] = slot.worker.packed_rounds()).size();
    if (!slot.worker.failure().empty() && slot.first + played < end_) {
      end_ = slot.first + played;
      failure_ = slot.worker.failure();
    }
    if (played < slot.count) waiting_[slot.first + played] = slot.first + slot.count;
    slot.batch = std::max<std::uint64_t>(
        1, elapsed < batch_time / 2 ? 2 * played : played * batch_time / elapsed);
    slot.count = 0;
  }

  bool hand_over() {
    while (next_ < end_ && finished_.contains(next_)) {
      const std::string packed = std::move(finished_.extract(next_).mapped());
      backlog_bytes_ -= packed.size();
      for (std::string_view rest = packed; !rest.empty(); ++next_) {
        unpack(rest, log_);
        work_.match.take(log_);
        work_.taken(log_);
        if (work_.match.over()) return false;
      }
    }
    return true;
  }

  const Assignment& work_;
  std::uint64_t next_;  // to hand over
  std::uint64_t end_;
  std::list<Slot> slots_;
  std::map<std::uint64_t, std::uint64_t> waiting_;  // first and end of the ranges not given out
  std::map<std::uint64_t, std::string> finished_;   // packed rounds, by their first position
  std::size_t backlog_bytes_ = 0;
  std::string failure_;
  RoundLog log_;
};

}  // namespace

void play_rounds(const Assignment& assignment) {
  while (!assignment.match.over()) Supervisor(assignment).run();
}

}  // namespace sim
