#include "os/memory.hpp"

#include <sys/mman.h>

namespace sim {
namespace {

void* map_pages(std::size_t bytes, int flags) {
  void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_ANONYMOUS | flags, -1, 0);
  return pages == MAP_FAILED ? nullptr : pages;
}

}  // namespace

void* reserve_pages(std::size_t bytes) { return map_pages(bytes, MAP_PRIVATE | MAP_NORESERVE); }
void* share_pages(std::size_t bytes) { return map_pages(bytes, MAP_SHARED); }
void release_pages(void* pages, std::size_t bytes) { munmap(pages, bytes); }

void prefer_large_pages([[maybe_unused]] void* pages, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  constexpr std::size_t large_page_bytes = 2 << 20;
  if (bytes >= large_page_bytes) madvise(pages, bytes, MADV_HUGEPAGE);
#endif
}

}  // namespace sim
