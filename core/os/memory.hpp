// Memory straight from the system. It starts as zeros, and takes room only once it is written.
#pragma once

#include <cstddef>
#include <new>

namespace sim {

// Null if the system refuses.
void* reserve_pages(std::size_t bytes);
// The same, shared with the processes that this one forks from now on.
void* share_pages(std::size_t bytes);
void release_pages(void* pages, std::size_t bytes);
// Asks for large pages, which make a big table quicker to reach.
void prefer_large_pages(void* pages, std::size_t bytes);

template <class Content>
class Shared {
 public:
  Shared() {
    void* pages = share_pages(sizeof(Content));
    if (pages == nullptr) throw std::bad_alloc();
    content_ = new (pages) Content;
  }
  Shared(const Shared&) = delete;
  ~Shared() { release_pages(content_, sizeof(Content)); }

  Content& operator*() const { return *content_; }
  Content* operator->() const { return content_; }

 private:
  Content* content_;
};

}  // namespace sim
