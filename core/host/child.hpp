// A forked copy of this process, and memory that is shared with it.
#pragma once

#include <sys/mman.h>

#include <functional>
#include <new>
#include <string>

namespace sim {

template <class Content>
class Shared {
 public:
  Shared() {
    void* pages =
        mmap(nullptr, sizeof(Content), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) throw std::bad_alloc();
    content_ = new (pages) Content;
  }
  Shared(const Shared&) = delete;
  ~Shared() { munmap(content_, sizeof(Content)); }

  Content& operator*() const { return *content_; }
  Content* operator->() const { return content_; }

 private:
  Content* content_;
};

struct Ending {
  std::string words;  // "crashed (Segmentation fault)", "exited with status 3"
  bool from_outside = false;
};

// Parent and child wake each other through a socket; what they have to say is in shared memory.
class Child {
 public:
  // Runs `work` in the child, with the child's end of the socket.
  explicit Child(const std::function<void(int socket)>& work);
  Child(const Child&) = delete;
  ~Child() { end(); }

  int pid() const { return pid_; }
  int socket() const { return socket_; }
  bool has_ended() const;
  // Stops the child dead, so that shared memory can be read; thaw() lets it go on.
  void freeze() const;
  void thaw() const;
  // Kills the child and all that it started.
  Ending end();

  // For a host that is a guest in another program, whose own children must be left alone.
  static inline bool adopts_orphans = true;

  static void wake(int socket);
  // False if the other side has gone, or if `block` is false and it has not called wake().
  static bool woken(int socket, bool block);

 private:
  int pid_ = 0;
  int socket_ = -1;
};

}  // namespace sim
