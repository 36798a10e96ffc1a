// The bytes that cross the C interface. The order of the moves leaves no trace in them, so
// searches recognise transpositions.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <type_traits>

#include "../lines.hpp"

namespace sim {
namespace detail {

struct ScoreNames {
  static constexpr const char* call = "game.scores[]";
  static constexpr const char* what = "seat";
};
struct ColourNames {
  static constexpr const char* call = "game.colours[]";
  static constexpr const char* what = "seat";
};
struct DotNames {
  static constexpr const char* call = "game.joined()[]";
  static constexpr const char* what = "dot";
};

// What ends a round in which lines come and go. As it is part of the state, no state can recur, and
// a search needs no history.
struct Progress {
  std::uint16_t fewest_open;  // lines, at any time so far
  std::uint16_t idle;         // moves since then
};
struct NoProgress {};

// What a rule's Info says of its state.
struct Room {
  int colours = 0;
  bool redraws = false;
  bool teams = false;
};

}  // namespace detail

template <int Words, int Seats, class Memory, detail::Room Room = detail::Room{}>
struct State {
  static constexpr int words = Words;
  static constexpr int max_seats = Seats;
  static constexpr detail::Room room = Room;
  using Dots =
      std::conditional_t<Words == 1,
                         detail::CheckedArray<std::uint16_t, narrow_dots + 1, detail::DotNames>,
                         detail::CheckedArray<std::uint32_t, SIM_MAX_DOTS, detail::DotNames>>;

  Set<Words> open;
  // By colour, then by dot: its neighbours.
  std::array<Dots, std::max(Seats, Room.colours)> next_to;
  detail::CheckedArray<int, Seats, detail::ScoreNames> scores;
  int mover;
  std::array<std::uint8_t, Seats> ranks;  // 0 while a seat is in
  detail::CheckedArray<std::uint8_t, Seats, detail::ColourNames> colours;
  [[no_unique_address]] std::conditional_t<Room.redraws, detail::Progress, detail::NoProgress>
      progress;
  Memory memory;
};

}  // namespace sim
