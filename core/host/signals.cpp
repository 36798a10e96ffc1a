#include "host/signals.hpp"

#include <unistd.h>

#include <array>
#include <csignal>

namespace sim {
namespace {

constexpr std::array interrupts{SIGINT, SIGTERM, SIGHUP};

std::int32_t is_interrupted = 0;

void set_unless_ignored(int signal, void (*handler)(int)) {
  struct sigaction before{};
  sigaction(signal, nullptr, &before);
  if (before.sa_handler != SIG_IGN) set_handler(signal, handler);
}

}  // namespace

void set_handler(int signal, void (*handler)(int), int flags) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = SA_ONSTACK | flags;
  sigaction(signal, &action, nullptr);
}

void use_spare_stack() {
  static std::array<char, 1 << 16> spare;
  stack_t stack{};
  if (sigaltstack(nullptr, &stack) != 0 || (stack.ss_flags & SS_DISABLE) == 0) return;
  stack = {spare.data(), 0, spare.size()};
  sigaltstack(&stack, nullptr);
}

void handle_signals() {
  set_unless_ignored(SIGINT, [](int) { _exit(130); });
  // Handlers that do nothing, because SIG_IGN would pass on to the programs of external bots.
  set_unless_ignored(SIGPIPE, [](int) {});
  set_unless_ignored(SIGXFSZ, [](int) {});
  set_handler(SIGCHLD, SIG_DFL);  // ignoring it would discard how a worker ended
}

void defer_interrupts() {
  for (const int signal : interrupts)
    set_unless_ignored(signal, [](int) { __atomic_store_n(&is_interrupted, 1, __ATOMIC_RELAXED); });
}

const volatile std::int32_t* interrupt_flag() { return &is_interrupted; }

bool interrupted() { return __atomic_load_n(&is_interrupted, __ATOMIC_RELAXED) != 0; }

void die_of_interrupts() {
  for (const int signal : interrupts) set_unless_ignored(signal, SIG_DFL);
}

}  // namespace sim
