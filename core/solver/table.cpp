#include "solver/table.hpp"

#include <new>
#include <utility>

#include "os/memory.hpp"

namespace sim::search {

namespace {

constexpr std::uint64_t min_buckets = 16;
constexpr std::uint64_t first_buckets = 1024;
constexpr std::uint64_t max_buckets = std::uint64_t{1} << 31;  // times an index, it fits 64 bits

}  // namespace

Table::Table(std::size_t max_bytes, bool exact)
    : max_size_(std::clamp<std::uint64_t>(max_bytes / sizeof(Bucket), min_buckets, max_buckets)) {
  void* pages = nullptr;
  while ((pages = reserve_pages(max_size_ * sizeof(Bucket))) == nullptr) {
    max_size_ /= 2;
    if (exact || max_size_ == 0) throw std::bad_alloc();
  }
  buckets_ = static_cast<Bucket*>(pages);
  size_ = std::min(max_size_, first_buckets);
}

Table::~Table() { release_pages(buckets_, max_size_ * sizeof(Bucket)); }

// In a larger table no entry's place is lower, so going from the top down moves each one once.
void Table::grow() {
  const std::uint64_t before = std::exchange(size_, std::min(max_size_, 2 * size_));
  prefer_large_pages(buckets_, size_ * sizeof(Bucket));
  for (std::uint64_t place = before; place-- > 0;) {
    const Bucket old = std::exchange(buckets_[place], {});
    for (const Entry& entry : old.entries) {
      if (entry.data == 0) continue;
      Entry* slots = bucket_of(entry.data >> index_shift).entries;
      *std::min_element(slots, slots + ways,
                        [](Entry a, Entry b) { return rank_in(a.data) < rank_in(b.data); }) = entry;
    }
  }
}

}  // namespace sim::search
