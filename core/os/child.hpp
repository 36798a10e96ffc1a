// A forked copy of this process. Parent and child wake each other with a Bell; what they have to
// say is in Shared memory.
#pragma once

#include <cstdio>
#include <functional>
#include <span>
#include <string>

namespace sim {

struct Ending {
  std::string words;  // "crashed (Segmentation fault)", "exited with status 3"
  bool from_outside = false;
};

class Bell {
 public:
  explicit Bell(int socket = -1) : socket_(socket) {}

  void ring() const;
  // Whether the other side has rung. False if it has gone.
  bool has_rung() const;
  bool wait() const;
  // Tells the other side that this one will ring no more.
  void fall_silent() const;
  // Returns once one of them has rung or gone, after an interrupt, or after the time.
  static void wait_for_any(std::span<const Bell> bells, int milliseconds);

 private:
  friend class Child;
  bool receive(int flags) const;

  int socket_;
};

class Child {
 public:
  // Runs `work` in the child, with the child's end of the bell. What the child prints goes to
  // `output`, or else to standard error. Throws std::system_error.
  explicit Child(const std::function<void(Bell)>& work, std::FILE* output = nullptr);
  Child(const Child&) = delete;
  ~Child() { end(); }

  int pid() const { return pid_; }
  const Bell& bell() const { return bell_; }
  bool has_ended() const;
  // Stops the child dead, so that shared memory can be read; thaw() lets it go on.
  void freeze() const;
  void thaw() const;
  // Kills the child and all that it started.
  Ending end();

  // Whether this process is such a child.
  static bool is_this_process();
  // For a host that is a guest in another program, whose own children must be left alone.
  static inline bool adopts_orphans = true;

 private:
  int pid_ = 0;
  Bell bell_;
};

}  // namespace sim
