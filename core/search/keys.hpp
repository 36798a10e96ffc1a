// Table keys. Dots are renumbered by what surrounds them, so that positions which differ only in
// their numbering mostly get one key. The renumbered position is then hashed whole, so different
// positions meet only by the chance of the hash, and a tie between dots can only cost a hit.
#pragma once

#include <array>
#include <cassert>

#include <sim/position.hpp>

#include "search/rows.hpp"
#include "search/table.hpp"

namespace sim::search {

// Two sums of words times random 64-bit factors, kept to 128 bits. For two different inputs, each
// sum is equal with chance at most 2^-64.
class Hasher {
 public:
  void add(std::uint64_t word, std::uint64_t first_factor, std::uint64_t second_factor) {
    first_ += Wide{word} * first_factor;
    second_ += Wide{word} * second_factor;
  }
  Key key() const { return {static_cast<std::uint32_t>(fold(first_)), fold(second_)}; }

 private:
  __extension__ using Wide = unsigned __int128;
  // The constant keeps an all-zero input from matching an empty entry.
  static std::uint64_t fold(Wide sum) {
    return mix(static_cast<std::uint64_t>(sum) + mix(static_cast<std::uint64_t>(sum >> 64) + 1));
  }

  Wide first_ = 0;
  Wide second_ = 0;
};

inline constexpr auto factors = [] {
  std::array<std::array<std::uint64_t, 2>, narrow_dots + 1> table{};
  for (std::size_t i = 0; i < table.size(); ++i) table[i] = {derive(1, i), derive(2, i)};
  return table;
}();

// In each of three graphs, the sum of `values` over each dot's neighbours. The rows are shifted up
// one dot at a time, so that a lane's sign says whether its dot is next to that one.
template <int Dots>
inline std::array<Rows, 3> sum_over_neighbours(std::array<Rows, 3> graphs, Rows values) {
  std::array<Rows, 3> sums{};
  for (Rows& graph : graphs) graph <<= 16 - Dots;
  for (int dot = Dots - 1; dot >= 0; --dot)
    for (int i = 0; i < 3; ++i) {
      sums[i] +=
          reinterpret_cast<Rows>(reinterpret_cast<SignedRows>(graphs[i]) >> 15) & values[dot];
      graphs[i] += graphs[i];
    }
  return sums;
}

// The factors here and in key_of are arbitrary odd numbers: they only have to tell dots apart.
inline Rows scrambled(Rows x) {
  x *= 0x9E3B;
  x = (x ^ x >> 7) * 0x6A75;
  return x ^ x >> 8;
}

template <int Dots>
inline bool is_permutation(Rows bits) {
  unsigned all = 0;
  for (int dot = 0; dot < Dots; ++dot) all |= bits[dot];
  return all == (1U << Dots) - 1;
}

// The key of three overlapping sets of lines, and of whatever else `salt` stands for.
template <int Dots>
inline Key key_of(Lines first, Lines second, Lines third, std::uint64_t salt) {
  const std::array graphs{rows_of<Dots>(first), rows_of<Dots>(second), rows_of<Dots>(third)};
  // A dot's looks are its four degrees, and then those of its neighbours. Its number is no part of
  // them, which is why renumbered positions get the same order.
  Rows looks = scrambled((graphs[0] >> degree_shift) + (graphs[1] >> degree_shift << 4) +
                         (graphs[2] >> degree_shift << 8) +
                         (rows_of<Dots>(first & second) >> degree_shift << 12));
  const std::array around = sum_over_neighbours<Dots>(graphs, looks);
  looks = scrambled(looks + around[0] * 0x3D4B + around[1] * 0x71C7 + around[2] * 0xB5A3);
  // The number goes into the lowest bits, to break ties: the ranks are then always a permutation.
  constexpr std::uint16_t above_number = 0xFFF0;
  const auto order =
      reinterpret_cast<SignedRows>((looks & above_number) | Rows{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10});

  Rows rank{};
  Rows rank_bit = Rows{} + 1;
  for (int dot = 0; dot < Dots; ++dot) {
    const auto later = reinterpret_cast<Rows>(order > order[dot]);  // all ones, which is -1
    rank -= later;
    rank_bit += rank_bit & later;
  }

  assert(is_permutation<Dots>(rank_bit));

  // A sum of distinct bits is a set: each row, renumbered. Its rank picks its factors, so the rows
  // need no sorting.
  const std::array renumbered = sum_over_neighbours<Dots>(graphs, rank_bit);
  Hasher hasher;
  hasher.add(salt, factors.back()[0], factors.back()[1]);
  for (int dot = 0; dot < Dots; ++dot)
    hasher.add(renumbered[0][dot] | std::uint64_t{renumbered[1][dot]} << 16 |
                   std::uint64_t{renumbered[2][dot]} << 32,
               factors[rank[dot]][0], factors[rank[dot]][1]);
  return hasher.key();
}

// The key of any rule's state. If the rule is symmetric, the state is first renumbered in
// `scratch`.
Key key_of(const Position& position, const sim_symmetry_api* symmetry, Position& scratch,
           std::uint64_t salt);

}  // namespace sim::search
