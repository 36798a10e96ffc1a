#include "search/table.hpp"

#include <sys/mman.h>

#include <new>
#include <utility>

namespace sim::search {

Table::Table(std::size_t max_bytes, bool exact)
    : max_size_(std::clamp<std::uint64_t>(max_bytes / sizeof(Bucket), 16, std::uint64_t{1} << 31)) {
  void* pages = nullptr;
  while ((pages = mmap(nullptr, max_size_ * sizeof(Bucket), PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)) == MAP_FAILED) {
    max_size_ /= 2;
    if (exact || max_size_ == 0) throw std::bad_alloc();
  }
  buckets_ = static_cast<Bucket*>(pages);
  size_ = std::min<std::uint64_t>(max_size_, 1024);
}

Table::~Table() { munmap(buckets_, max_size_ * sizeof(Bucket)); }

// In a larger table no entry's place is lower, so going from the top down moves each one once.
void Table::grow() {
  const std::uint64_t before = std::exchange(size_, std::min(max_size_, 4 * size_));
#ifdef __linux__
  if (size_ * sizeof(Bucket) >= 2 << 20) madvise(buckets_, size_ * sizeof(Bucket), MADV_HUGEPAGE);
#endif
  for (std::uint64_t place = before; place-- > 0;) {
    const Bucket old = std::exchange(buckets_[place], {});
    for (const Entry& entry : old.entries) {
      if (entry.data == 0) continue;
      Entry* slots = bucket_of(entry.data >> 32).entries;
      *std::min_element(slots, slots + ways,
                        [](Entry a, Entry b) { return (a.data & 15) < (b.data & 15); }) = entry;
    }
  }
}

}  // namespace sim::search
