#include "os/child.hpp"

#include <fcntl.h>
#include <poll.h>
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
#include <system_error>
#include <vector>

#include <sim/detail/child_processes.hpp>
#include <sim/machine.hpp>

#include "os/handlers.hpp"

namespace sim {
namespace {

bool is_child = false;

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
void become_child(int parent, std::FILE* output) {
  is_child = true;
  setpgid(0, 0);
  drop_handlers();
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
  if (output != nullptr) dup2(fileno(output), STDERR_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
}

Ending ending_of(int status) {
  if (!WIFSIGNALED(status)) return {"exited with status " + std::to_string(WEXITSTATUS(status))};
  const int signal = WTERMSIG(status);
  if (signal == SIGKILL) return {"was killed (perhaps for lack of memory)", true};
  return {std::string(comes_from_outside(signal) ? "was ended (" : "crashed (") +
              strsignal(signal) + ')',
          comes_from_outside(signal)};
}

}  // namespace

Child::Child(const std::function<void(Bell)>& work, std::FILE* output) {
  // So that end() can wait for the child's children too.
  if (adopts_orphans) prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::vector<int>* rightful = adopts_orphans ? &rightful_children() : nullptr;
  std::fflush(nullptr);
  std::array<int, 2> ends{-1, -1};
  const int parent = getpid();
  pid_ = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? fork() : -1;
  if (pid_ < 0)
    throw std::system_error(errno, std::generic_category(), "cannot start a worker process");
  if (pid_ == 0) {
    close(ends[0]);
    become_child(parent, output);
    [&]() noexcept { work(Bell(ends[1])); }();  // nothing may unwind into the parent's code
    _exit(0);
  }
  setpgid(pid_, pid_);
  if (rightful != nullptr) rightful->push_back(pid_);
  close(ends[1]);
  bell_ = Bell(ends[0]);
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
  close(bell_.socket_);
  if (adopts_orphans) {
    std::erase(rightful_children(), pid_);
    detail::end_children(rightful_children());
  }
  pid_ = 0;
  return ending_of(status);
}

bool Child::is_this_process() { return is_child; }

void Bell::ring() const { send(socket_, "!", 1, MSG_NOSIGNAL); }
bool Bell::has_rung() const { return receive(MSG_DONTWAIT); }
bool Bell::wait() const { return receive(0); }
void Bell::fall_silent() const { shutdown(socket_, SHUT_WR); }

bool Bell::receive(int flags) const {
  char byte = 0;
  ssize_t got = 0;
  while ((got = recv(socket_, &byte, 1, flags)) < 0 && errno == EINTR) continue;
  return got == 1;
}

void Bell::wait_for_any(std::span<const Bell> bells, int milliseconds) {
  std::vector<pollfd> sockets;
  sockets.reserve(bells.size());
  for (const Bell& bell : bells) sockets.push_back({bell.socket_, POLLIN, 0});
  poll(sockets.data(), sockets.size(), milliseconds);
}

}  // namespace sim
