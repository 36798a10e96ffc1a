#include "host/watchdog.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <utility>

#include "host/signals.hpp"
#include "plugins/suspect.hpp"

namespace sim {
namespace {

constexpr std::array crashes{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};
constexpr int ticks_a_second = 4;

std::atomic<bool> on_duty{false};
std::atomic<const LastWords*> last_words{nullptr};
std::atomic<int> tick_limit{0};

void write_error(std::initializer_list<const char*> parts) {
  for (const char* part : parts)
    if (write(STDERR_FILENO, part, std::strlen(part)) < 0) return;
}

[[noreturn]] void end_for(const Suspect& suspect, const char* what, int status) {
  write_error({"sim: ", suspect.label(), what, "\n"});
  if (const LastWords* words = last_words.exchange(nullptr)) words->say();
  _exit(status);
}

void on_crash(int signal) {
  if (const Suspect* suspect = Suspect::current()) end_for(*suspect, " crashed", 1);
  set_handler(signal, SIG_DFL);
  raise(signal);
}

// Ticks are counted, not seconds. A handler runs only when the process does, so time in which it
// was stopped or had no core adds nothing.
void on_tick(int /*signal*/) {
  static std::atomic<std::uint32_t> seen_calls{0};
  static std::atomic<int> ticks{0};
  static std::atomic<int> ticks_since_interrupt{0};
  const Suspect* suspect = Suspect::current();
  if (seen_calls.exchange(Suspect::calls()) != Suspect::calls() || suspect == nullptr) {
    ticks = ticks_since_interrupt = 0;
    return;
  }
  if (interrupted() && ++ticks_since_interrupt > ticks_a_second)
    end_for(*suspect, " was still running, and has been stopped", 130);
  if (suspect->span() == Suspect::Span::brief && ++ticks > tick_limit)
    end_for(*suspect, " hung: a call took longer than move_time, and than 5 s", 1);
}

}  // namespace

void name_plugins_that_crash() {
  on_duty = true;
  use_spare_stack();
  for (const int signal : crashes) set_handler(signal, on_crash);
  std::atexit([] {
    if (const Suspect* suspect = Suspect::current(); suspect != nullptr && on_duty)
      end_for(*suspect, " exited", 1);
  });
}

void stop_plugins_that_hang(double seconds) {
  if (tick_limit.exchange(static_cast<int>(seconds * ticks_a_second)) != 0) return;
  set_handler(SIGRTMIN, on_tick, SA_RESTART);
  sigevent event{};
  event.sigev_notify = SIGEV_SIGNAL;
  event.sigev_signo = SIGRTMIN;
  const timespec tick{0, 1'000'000'000 / ticks_a_second};
  const itimerspec schedule{tick, tick};
  if (timer_t timer{}; timer_create(CLOCK_MONOTONIC, &event, &timer) == 0)
    timer_settime(timer, 0, &schedule, nullptr);
}

// A child inherits no timer.
void forget_watchdog() {
  on_duty = false;
  for (const int signal : crashes) set_handler(signal, SIG_DFL);
}

LastWords::LastWords(std::function<void()> save, std::string advice)
    : save_(std::move(save)), advice_(std::move(advice)) {
  last_words = this;
}

LastWords::~LastWords() { last_words = nullptr; }

void LastWords::say() const {
  try {
    save_();
  } catch (const std::exception& error) {
    write_error({"sim: ", error.what(), "\n"});
  }
  write_error({advice_.c_str(), "\n"});
}

}  // namespace sim
