#include "host/worker.hpp"

#include <poll.h>

#include <cstdio>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/packed_rounds.hpp"
#include "host/signals.hpp"

namespace sim {

// Runs in the child.
void Worker::serve(int socket) {
  Ledger& ledger = *ledger_;
  setup_.rule->show_as(guarded(setup_.rule->as_rule(), ledger.rule_calls));
  ledger.watch.enter(Watch::rule);
  Round round(setup_, match_.seed(), ledger.log, ledger.watch);
  for (; Child::woken(socket, true); Child::wake(socket)) {
    try {
      if (ledger.under_way) round.restore(ledger.pairing, RoundLog(ledger.log));
      if (ledger.count == 0) round.ask();
      while (ledger.played < ledger.count) {
        if (!ledger.under_way) {
          ledger.watch.enter(Watch::format);
          ledger.pairing = match_.pairing(match_.shard().round(ledger.first + ledger.played));
          ledger.watch.enter(Watch::rule);
          round.start(ledger.pairing);
        }
        while (!round.over()) round.ask();
        ledger.under_way = false;
        ledger.packed_size += pack(ledger.log, &ledger.packed[ledger.packed_size]);
        ++ledger.played;
        if (ledger.wind_down || ledger.packed_size + sizeof(RoundLog) > ledger.packed.size()) break;
      }
    } catch (const std::exception& error) {
      std::snprintf(ledger.failure.data(), ledger.failure.size(), "%s", error.what());
    }
    std::fflush(stdout);  // what plugins have printed
  }
}

void Worker::play(std::uint64_t first, std::uint64_t count) {
  ledger_->first = first;
  ledger_->count = count;
  ledger_->played = 0;
  ledger_->packed_size = 0;
  ledger_->under_way = count == 0;
  ledger_->wind_down = false;
  ledger_->failure[0] = '\0';
  failure_.clear();
  send();
}

void Worker::send() {
  if (child_ && child_->has_ended()) child_.reset();
  ledger_->watch.enter(Watch::rule);
  ledger_->rule_calls.inside = RuleCalls::nothing;
  if (!child_) child_.emplace([this](int socket) { serve(socket); });
  busy_ = true;
  looked_ = Clock::now();
  Child::wake(child_->socket());
}

bool Worker::ready() {
  if (!busy_ || !child_) return true;
  if (Child::woken(child_->socket(), false)) {
    busy_ = false;
    ledger_->failure.back() = '\0';
    failure_ = ledger_->failure.data();
  } else if (child_->has_ended()) {
    explain(child_->end(), ledger_->rule_calls.inside != RuleCalls::nothing);
  } else if (is_hung()) {
    child_->end();
    const bool inside_rule = ledger_->rule_calls.inside == RuleCalls::step &&
                             rule_call_seconds_ > std::min(step_seconds_ / 2, 5.0);
    explain(cat("took longer than the move_time of ", setup_.move_time, " s"), inside_rule);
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
  age(ledger_->watch.steps, seen_steps_, step_seconds_);
  age(ledger_->rule_calls.count, seen_rule_calls_, rule_call_seconds_);
  // A short move_time must not stop the whole match on a busy machine.
  const double limit =
      ledger_->watch.running >= 0 ? setup_.move_time : std::max(setup_.move_time, 5.0);
  if (step_seconds_ <= limit || !child_) return false;
  child_->freeze();
  if (ledger_->watch.steps == seen_steps_) return true;
  child_->thaw();
  return false;
}

// The child is gone, because somebody's code did `what`.
void Worker::explain(const std::string& what, bool inside_rule) {
  child_.reset();
  busy_ = false;
  RoundLog& log = ledger_->log;
  const int seat = ledger_->watch.running;
  if (seat < 0 || seat >= setup_.seats() || inside_rule || log.forfeit_count >= SIM_MAX_SEATS ||
      log.move_count > SIM_MAX_ROUND_MOVES) {
    const Part& culprit = seat == Watch::format ? setup_.format->part() : setup_.rule->part();
    failure_ =
        cat(culprit.label, ' ', what, " in round ",
            ledger_->count == 0 ? log.number : match_.shard().round(ledger_->first + played()));
    return;
  }
  log.add_forfeit(seat, log.move_count, what);
  ledger_->under_way = true;
  if (ledger_->count > 0) send();
}

std::string_view Worker::packed_rounds() const {
  return {ledger_->packed.data(), std::min(ledger_->packed_size, ledger_->packed.size())};
}

void Worker::move(Round& round) {
  ledger_->pairing = round.pairing();
  ledger_->log = round.log();
  play(0, 0);
  do {
    pollfd wanted{socket(), POLLIN, 0};
    poll(&wanted, 1, tick_ms);
    if (interrupted()) throw Interrupted{};
  } while (!ready());
  if (!failure_.empty()) throw Failure(failure_);
  round.restore(round.pairing(), ledger_->log);
}

}  // namespace sim
