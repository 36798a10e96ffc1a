// What has happened in a round. It is plain bytes, so it can lie in shared memory and outlive a
// worker that crashes.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include <sim/lines.hpp>

namespace sim {

struct Forfeit {
  int seat;
  std::uint32_t after;  // the number of moves made before it
  std::array<char, SIM_REASON_SIZE> reason;
  std::array<char, SIM_DETAIL_SIZE> detail;  // as the strategy wrote it; not kept in a record
};

struct RoundLog {
  std::uint64_t number = 0;  // from 1
  sim_result result{};       // the ranks are 0 for seats that are still in
  std::uint32_t movers = 0;  // a bit for each seat that has moved since the opening
  std::uint32_t stage = 0;   // from 1; 0 in a match without stages
  std::array<std::uint32_t, SIM_MAX_SEATS> milliseconds{};  // by seat, with a clock
  std::uint32_t move_count = 0;
  std::uint32_t forfeit_count = 0;
  std::array<Forfeit, SIM_MAX_SEATS> forfeit_slots{};
  std::array<Move, SIM_MAX_ROUND_MOVES> move_slots{};

  std::span<const Move> moves() const { return {move_slots.data(), move_count}; }
  std::span<const Forfeit> forfeits() const { return {forfeit_slots.data(), forfeit_count}; }
  void add_forfeit(int seat, std::uint32_t after, std::string_view reason,
                   std::string_view detail = {});
  // Forgets all but the first `count` moves, and the forfeits that came after them.
  void cut_to(std::uint32_t count);
};

}  // namespace sim
