#include "host/worker.hpp"

#include <poll.h>

#include <cstdio>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "host/packed_rounds.hpp"
#include "host/signals.hpp"

namespace sim {

Worker::Worker(const Match& match, std::uint64_t seed, Shard shard)
    : match_(match), seed_(seed), shard_(shard) {}

// Runs in the child.
void Worker::serve(int socket) {
  Desk& desk = *desk_;
  const sim_rule shown = guarded(match_.rule->as_rule(), desk.rule_calls);
  desk.watch.enter(Watch::rule);
  Round round(match_, seed_, desk.log, desk.watch);
  for (; Child::woken(socket, true); Child::wake(socket)) {
    try {
      if (desk.under_way) round.restore(RoundLog(desk.log));
      if (desk.count == 0) round.ask(shown);
      while (desk.played < desk.count) {
        if (!desk.under_way) round.start(shard_.round(desk.first + desk.played));
        while (!round.over()) round.ask(shown);
        desk.under_way = false;
        desk.packed_size += pack(desk.log, &desk.packed[desk.packed_size]);
        ++desk.played;
        if (desk.wind_down || desk.packed_size + sizeof(RoundLog) > desk.packed.size()) break;
      }
    } catch (const std::exception& error) {
      std::snprintf(desk.failure.data(), desk.failure.size(), "%s", error.what());
    }
    std::fflush(stdout);  // what plugins have printed
  }
}

void Worker::play(std::uint64_t first, std::uint64_t count) {
  desk_->first = first;
  desk_->count = count;
  desk_->played = 0;
  desk_->packed_size = 0;
  desk_->under_way = count == 0;
  desk_->wind_down = false;
  desk_->failure[0] = '\0';
  failure_.clear();
  send();
}

void Worker::send() {
  if (child_ && child_->has_ended()) child_.reset();
  desk_->watch.enter(Watch::rule);
  desk_->rule_calls.inside = RuleCalls::nothing;
  if (!child_) child_.emplace([this](int socket) { serve(socket); });
  busy_ = true;
  looked_ = Clock::now();
  Child::wake(child_->socket());
}

bool Worker::ready() {
  if (!busy_ || !child_) return true;
  if (Child::woken(child_->socket(), false)) {
    busy_ = false;
    desk_->failure.back() = '\0';
    failure_ = desk_->failure.data();
  } else if (child_->has_ended()) {
    explain(child_->end(), desk_->rule_calls.inside != RuleCalls::nothing);
  } else if (is_hung()) {
    child_->end();
    const bool inside_rule = desk_->rule_calls.inside == RuleCalls::step &&
                             rule_call_seconds_ > std::min(step_seconds_ / 2, 5.0);
    explain(cat("took longer than the move_time of ", match_.move_time, " s"), inside_rule);
  }
  return !busy_;
}

bool Worker::is_hung() {
  // A long gap means that this process was itself held up, as by Ctrl-Z, and that is not counted.
  const Clock::time_point before = std::exchange(looked_, Clock::now());
  const double passed = std::min(std::chrono::duration<double>(looked_ - before).count(), 0.25);
  const auto age = [&](std::uint32_t now, std::uint32_t& seen, double& seconds) {
    seconds = std::exchange(seen, now) == now ? seconds + passed : 0;
  };
  age(desk_->watch.steps, seen_steps_, step_seconds_);
  age(desk_->rule_calls.count, seen_rule_calls_, rule_call_seconds_);
  // A short move_time must not stop the whole match on a busy machine.
  const double limit =
      desk_->watch.running >= 0 ? match_.move_time : std::max(match_.move_time, 5.0);
  if (step_seconds_ <= limit || !child_) return false;
  child_->freeze();
  if (desk_->watch.steps == seen_steps_) return true;
  child_->thaw();
  return false;
}

// The child is gone, because somebody's code did `what`.
void Worker::explain(const std::string& what, bool inside_rule) {
  child_.reset();
  busy_ = false;
  RoundLog& log = desk_->log;
  const int seat = desk_->watch.running;
  if (seat < 0 || seat >= match_.seats() || inside_rule || log.forfeit_count >= SIM_MAX_SEATS ||
      log.move_count > SIM_MAX_ROUND_MOVES) {
    const Instance& culprit = seat == Watch::format ? *match_.format : *match_.rule;
    failure_ = cat(culprit.part().label, ' ', what, " in round ",
                   desk_->count == 0 ? log.number : shard_.round(desk_->first + played()));
    return;
  }
  log.add_forfeit(seat, log.move_count, what);
  desk_->under_way = true;
  if (desk_->count > 0) send();
}

std::string_view Worker::packed_rounds() const {
  return {desk_->packed.data(), std::min(desk_->packed_size, desk_->packed.size())};
}

void Worker::move(Round& round) {
  desk_->log = round.log();
  play(0, 0);
  do {
    pollfd wanted{socket(), POLLIN, 0};
    poll(&wanted, 1, tick_ms);
    if (interrupted()) throw Interrupted{};
  } while (!ready());
  if (!failure_.empty()) throw Failure(failure_);
  round.restore(desk_->log);
}

}  // namespace sim
