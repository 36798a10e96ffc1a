#include "host/child.hpp"

#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/signals.hpp"

namespace sim {

Child::Child(const std::function<void(int)>& work) {
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // so that end() can wait for the child's children too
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
  waitid(P_PID, pid_, &info, WSTOPPED | WEXITED | WNOWAIT);
}

void Child::thaw() const { kill(pid_, SIGCONT); }

std::string Child::end() {
  if (pid_ <= 0) return {};
  kill(-pid_, SIGKILL);
  kill(pid_, SIGKILL);
  int status = 0;
  while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) continue;
  while (waitpid(-pid_, nullptr, 0) > 0 || errno == EINTR) continue;
  close(socket_);
  pid_ = 0;
  return describe_end(status);
}

void Child::wake(int socket) { send(socket, "!", 1, MSG_NOSIGNAL); }

bool Child::woken(int socket, bool block) {
  char byte = 0;
  ssize_t got = 0;
  while ((got = recv(socket, &byte, 1, block ? 0 : MSG_DONTWAIT)) < 0 && errno == EINTR) continue;
  return got == 1;
}

}  // namespace sim
