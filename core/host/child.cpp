#include "host/child.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <vector>

#include <sim/detail/child_processes.hpp>
#include <sim/machine.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/signals.hpp"
#include "host/watchdog.hpp"

namespace sim {
namespace {

// The live Children, and the processes that this one had before the first, such as a shell's
// `>(tee log)`. Any other child is an orphan of a Child.
std::vector<int>& rightful_children() {
  static std::vector<int> known = [] {
    std::vector<int> inherited;
    detail::each_child([&](int child) { inherited.push_back(child); });
    return inherited;
  }();
  return known;
}

// It crashes plainly, reads nothing, and prints to standard error. It leads a process group, so
// that Ctrl-C reaches only its parent, and takes all that it has started with it when its parent
// dies.
void become_child(int parent) {
  setpgid(0, 0);
  die_of_interrupts();
  forget_watchdog();
  for (const int stop : {SIGTTOU, SIGTTIN}) set_handler(stop, SIG_IGN);
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  set_handler(SIGUSR2, [](int) {
    detail::end_children();
    raise(SIGKILL);
  });
  prctl(PR_SET_PDEATHSIG, SIGUSR2);
  if (getppid() != parent) _exit(1);
  close(STDIN_FILENO);
  open("/dev/null", O_RDONLY);  // takes the lowest free number
  dup2(STDERR_FILENO, STDOUT_FILENO);
}

Ending ending_of(int status) {
  if (!WIFSIGNALED(status)) return {cat("exited with status ", WEXITSTATUS(status))};
  const int signal = WTERMSIG(status);
  if (signal == SIGKILL) return {"was killed (perhaps for lack of memory)", true};
  return {cat(comes_from_outside(signal) ? "was ended (" : "crashed (", strsignal(signal), ')'),
          comes_from_outside(signal)};
}

}  // namespace

Child::Child(const std::function<void(int)>& work) {
  // So that end() can wait for the child's children too.
  if (adopts_orphans) prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::vector<int>* rightful = adopts_orphans ? &rightful_children() : nullptr;
  std::fflush(nullptr);
  std::array<int, 2> ends{-1, -1};
  const int parent = getpid();
  pid_ = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? fork() : -1;
  if (pid_ < 0)
    throw Failure(
        cat("cannot start a worker process: ", std::strerror(errno), "; try fewer --jobs"));
  if (pid_ == 0) {
    close(ends[0]);
    become_child(parent);
    [&]() noexcept { work(ends[1]); }();  // nothing may unwind into the parent's code
    _exit(0);
  }
  setpgid(pid_, pid_);
  if (rightful != nullptr) rightful->push_back(pid_);
  close(ends[1]);
  socket_ = ends[0];
}

bool Child::has_ended() const {
  siginfo_t info{};
  return waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
}

void Child::freeze() const {
  kill(pid_, SIGSTOP);
  siginfo_t info{};
  while (waitid(P_PID, pid_, &info, WSTOPPED | WEXITED | WNOWAIT) != 0 && errno == EINTR) continue;
}

void Child::thaw() const { kill(pid_, SIGCONT); }

Ending Child::end() {
  if (pid_ <= 0) return {};
  kill(-pid_, SIGKILL);
  kill(pid_, SIGKILL);
  int status = 0;
  while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) continue;
  close(socket_);
  if (adopts_orphans) {
    std::erase(rightful_children(), pid_);
    detail::end_children(rightful_children());
  }
  pid_ = 0;
  return ending_of(status);
}

void Child::wake(int socket) { send(socket, "!", 1, MSG_NOSIGNAL); }

bool Child::woken(int socket, bool block) {
  char byte = 0;
  ssize_t got = 0;
  while ((got = recv(socket, &byte, 1, block ? 0 : MSG_DONTWAIT)) < 0 && errno == EINTR) continue;
  return got == 1;
}

}  // namespace sim
