#include "host/signals.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

#include "base/text.hpp"
#include "plugins/suspect.hpp"

namespace sim {
namespace {

constexpr std::array interrupts{SIGINT, SIGTERM, SIGHUP};
constexpr std::array crashes{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

std::int32_t interrupt_flag = 0;

// Without SA_RESTART, so that a read from the keyboard returns.
void set_handler(int signal, void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = SA_ONSTACK;
  sigaction(signal, &action, nullptr);
}

void name_suspect(int signal) {
  if (Suspect::current() == nullptr) {
    set_handler(signal, SIG_DFL);
    raise(signal);
    return;
  }
  for (const char* part : {"sim: ", Suspect::current()->label(), " crashed\n"})
    if (write(STDERR_FILENO, part, std::strlen(part)) < 0) break;
  _exit(1);
}

}  // namespace

void handle_signals() {
  // A stack of its own lets the handler run after endless recursion.
  static std::array<char, 1 << 16> spare_stack;
  stack_t stack{};
  if (sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
    stack = {spare_stack.data(), 0, spare_stack.size()};
    sigaltstack(&stack, nullptr);
  }
  for (const int signal : crashes) set_handler(signal, name_suspect);
  set_handler(SIGINT, [](int) { _exit(130); });
  // Handlers that do nothing, because SIG_IGN would pass on to the programs of external bots.
  set_handler(SIGPIPE, [](int) {});
  set_handler(SIGXFSZ, [](int) {});
  set_handler(SIGCHLD, SIG_DFL);
}

const volatile std::int32_t* defer_interrupts() {
  for (const int signal : interrupts) {
    struct sigaction before{};
    sigaction(signal, nullptr, &before);
    if (before.sa_handler == SIG_IGN) continue;  // as under nohup
    set_handler(signal, [](int) { __atomic_store_n(&interrupt_flag, 1, __ATOMIC_RELAXED); });
  }
  return &interrupt_flag;
}

bool interrupted() { return __atomic_load_n(&interrupt_flag, __ATOMIC_RELAXED) != 0; }

void become_child(int parent) {
  setpgid(0, 0);
  for (const int signal : interrupts) set_handler(signal, [](int) {});
  for (const int signal : crashes) set_handler(signal, SIG_DFL);
  set_handler(SIGTTOU, SIG_IGN);
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  set_handler(SIGUSR2, [](int) { kill(0, SIGKILL); });
  prctl(PR_SET_PDEATHSIG, SIGUSR2);
  if (getppid() != parent) _exit(1);
  dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
}

std::string describe_end(int status) {
  if (!WIFSIGNALED(status)) return cat("exited with status ", WEXITSTATUS(status));
  if (WTERMSIG(status) == SIGKILL) return "was killed, perhaps for lack of memory";
  return cat("crashed (", strsignal(WTERMSIG(status)), ')');
}

}  // namespace sim
