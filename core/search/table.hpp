// The transposition table. Threads share it without locks.
//
// An entry is two words: `data`, and the key's 64-bit check XOR `data`. A torn or foreign entry
// passes for a hit with chance 2^-64, and a look-up tries four.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace sim::search {

// Two independent hashes of a position.
struct Key {
  std::uint32_t index;
  std::uint64_t check;
};

// A limit on the moves that no round reaches.
inline constexpr int unlimited = 8191;

// What is known of how fast the attacker can force its goal.
struct Knowledge {
  int fails_within = -1;
  int wins_within = unlimited + 1;

  bool settles(int limit) const { return limit <= fails_within || limit >= wins_within; }
  bool wins(int limit) const { return limit >= wins_within; }
};

class Table {
 public:
  // It starts small, and touches no more memory than it has grown to.
  // With `exact`, memory that cannot be had is std::bad_alloc; else a smaller table has to do.
  Table(std::size_t max_bytes, bool exact);
  Table(const Table&) = delete;
  ~Table();

  std::uint64_t capacity() const { return size_ * ways; }
  bool can_grow() const { return size_ < max_size_; }
  // No other thread may be using the table.
  void grow();

  void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key.index)); }

  Knowledge find(Key key) const {
    for (const Entry& entry : bucket_of(key.index).entries)
      if (const std::uint64_t data = load(entry.data); (load(entry.guard) ^ data) == key.check)
        return knowledge_in(data);
    return {};
  }

  // Where the bucket is full, the entry that took the least work goes.
  void store(Key key, int limit, bool wins, std::uint64_t work) {
    Entry* victim = nullptr;
    Knowledge known;
    std::uint64_t least = 16;
    std::uint64_t rank = std::min<std::uint64_t>((std::bit_width(work) + 1) / 2, 15);
    for (Entry& entry : bucket_of(key.index).entries) {
      const std::uint64_t data = load(entry.data);
      if ((load(entry.guard) ^ data) == key.check) {
        victim = &entry;
        known = knowledge_in(data);
        rank = std::max(rank, data & 15);
        break;
      }
      if ((data & 15) < least) least = data & 15, victim = &entry;
    }
    if (wins) known.wins_within = std::min(known.wins_within, limit);
    if (!wins) known.fails_within = std::max(known.fails_within, limit);
    const std::uint64_t data =
        std::uint64_t{key.index} << 32 |
        (known.wins_within << 14 | (known.fails_within + 1)) * std::uint64_t{16} | rank;
    save(victim->data, data);
    save(victim->guard, key.check ^ data);
  }

 private:
  static constexpr int ways = 4;

  // data: the index (32 bits), wins_within (14), fails_within + 1 (14), log4 of the work (4).
  struct Entry {
    std::uint64_t guard;
    std::uint64_t data;
  };
  struct alignas(64) Bucket {
    Entry entries[ways];
  };

  static Knowledge knowledge_in(std::uint64_t data) {
    return {static_cast<int>(data >> 4 & 0x3FFF) - 1, static_cast<int>(data >> 18 & 0x3FFF)};
  }
  static std::uint64_t load(const std::uint64_t& word) {
    return __atomic_load_n(&word, __ATOMIC_RELAXED);
  }
  static void save(std::uint64_t& word, std::uint64_t value) {
    __atomic_store_n(&word, value, __ATOMIC_RELAXED);
  }
  Bucket& bucket_of(std::uint32_t index) const { return buckets_[index * size_ >> 32]; }

  Bucket* buckets_ = nullptr;
  std::uint64_t size_;
  std::uint64_t max_size_;
};

}  // namespace sim::search
