// Finished rounds as they travel from a worker: each log without its unused slots.
#pragma once

#include <cstddef>
#include <cstring>
#include <string_view>

#include "base/error.hpp"
#include "round/round.hpp"

namespace sim {

inline constexpr std::size_t packed_head_size = offsetof(RoundLog, forfeit_slots);

// Returns the number of bytes written, which is at most sizeof(RoundLog).
inline std::size_t pack(const RoundLog& log, char* out) {
  const std::size_t forfeits = log.forfeits().size_bytes();
  std::memcpy(out, &log, packed_head_size);
  if (forfeits > 0) std::memcpy(out + packed_head_size, log.forfeit_slots.data(), forfeits);
  std::memcpy(out + packed_head_size + forfeits, log.move_slots.data(), log.moves().size_bytes());
  return packed_head_size + forfeits + log.moves().size_bytes();
}

// Takes the first round off `bytes`.
inline void unpack(std::string_view& bytes, RoundLog& log) {
  const auto take = [&](void* to, std::size_t size, std::size_t room) {
    if (size > room || size > bytes.size())
      throw Failure("a plugin has overwritten a worker's memory");
    std::memcpy(to, bytes.data(), size);
    bytes.remove_prefix(size);
  };
  take(&log, packed_head_size, packed_head_size);
  take(log.forfeit_slots.data(), log.forfeits().size_bytes(), sizeof log.forfeit_slots);
  take(log.move_slots.data(), log.moves().size_bytes(), sizeof log.move_slots);
}

}  // namespace sim
