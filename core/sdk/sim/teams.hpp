// Who plays together, and what a rank then means.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "abi.h"
#include "detail/checks.hpp"

namespace sim {

enum class Outcome : std::int8_t { loss = -1, draw = 0, win = 1 };

// By default each seat is a team of its own.
class Teams {
 public:
  Teams() = default;
  explicit Teams(const sim_traits& traits) : partners_(std::to_array(traits.partners)) {}

  bool any() const { return partners_ != decltype(partners_){}; }
  // A mask of `seat` and its partners.
  unsigned of(int seat) const {
    return partners_[detail::in_range("teams.of", "seat", seat, SIM_MAX_SEATS)] | 1U << seat;
  }
  bool together(int seat, int other) const { return (of(seat) >> other & 1) != 0; }
  int size(int seat) const { return std::popcount(of(seat)); }
  // The lowest seat of the team, which can stand for it.
  int first(int seat) const { return std::countr_zero(of(seat)); }

  // The number of teams among `seats` whose first seat passes `test`.
  int count(int seats, auto test) const {
    int found = 0;
    for (int seat = 0; seat < seats; ++seat) found += first(seat) == seat && test(seat) ? 1 : 0;
    return found;
  }
  int count(int seats) const {
    return count(seats, [](int /*seat*/) { return true; });
  }

  // A first place that no other team shares is a win, a shared one a draw, any other a loss.
  Outcome outcome(const std::uint8_t* ranks, int seats, int seat) const {
    if (ranks[detail::in_range("outcome", "seat", seat, seats)] != 1) return Outcome::loss;
    return std::count(ranks, ranks + seats, 1) == size(seat) ? Outcome::win : Outcome::draw;
  }

 private:
  std::array<std::uint8_t, SIM_MAX_SEATS> partners_{};
};

// Where there are no teams.
inline Outcome outcome(const std::uint8_t* ranks, int seats, int seat) {
  return Teams().outcome(ranks, seats, seat);
}

// All zero where the host is too old to tell.
inline const sim_traits& traits_of(const sim_rule& rule) {
  static constexpr sim_traits classic{};
  return rule.size >= SIM_END_OF(sim_rule, traits) ? rule.traits : classic;
}

inline int colours_of(const sim_rule& rule) {
  return static_cast<int>(traits_of(rule).colours != 0 ? rule.traits.colours : rule.board.seats);
}

}  // namespace sim
