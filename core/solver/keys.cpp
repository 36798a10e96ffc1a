#include "solver/keys.hpp"

namespace sim::search {
namespace {

// How far from a dot its surroundings are looked at.
constexpr int horizon = 3;

using Numbers = std::array<std::uint8_t, SIM_MAX_DOTS>;

Numbers wide_numbers(const Position& position) {
  const int dots = position.dots();
  const sim_view view = position.view();
  std::array<std::uint64_t, SIM_MAX_DOTS> looks{};
  std::array<std::uint64_t, SIM_MAX_DOTS> around{};
  for (int distance = 0; distance < horizon; ++distance) {
    for (int colour = 0; colour < position.colours(); ++colour)
      for (const Move move : MoveSet::from(view.lines[colour])) {
        const std::uint64_t weight = factors[colour].index | 1;
        around[Line{move}.low()] += weight * (looks[Line{move}.high()] + 1);
        around[Line{move}.high()] += weight * (looks[Line{move}.low()] + 1);
      }
    for (int dot = 0; dot < dots; ++dot) looks[dot] = mix(around[dot]);
  }
  Numbers to{};
  for (int dot = 0; dot < dots; ++dot)
    for (int other = 0; other < dot; ++other) ++to[looks[other] <= looks[dot] ? dot : other];
  return to;
}

// Colours beyond the third only count with the others.
Numbers narrow_numbers(const Position& position) {
  const sim_view view = position.view();
  std::array<Rows, 3> graphs{};
  Rows degrees{};
  for (int colour = 0; colour < position.colours(); ++colour) {
    const Rows rows = rows_of<narrow_dots>(view.lines[colour].words[0]);
    graphs[colour % 3] |= rows;
    degrees = degrees * 11 + (rows >> degree_shift);
  }
  const Rows looks = refined<narrow_dots>(graphs, refined<narrow_dots>(graphs, scrambled(degrees)));
  // Dots that are not on the board must rank last.
  constexpr Rows lanes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  const auto beyond = reinterpret_cast<Rows>(lanes >= static_cast<std::uint16_t>(position.dots()));
  const Rows ranks = ranks_by<narrow_dots>((looks >> 2) | (beyond >> 1)).number;
  Numbers to{};
  for (int dot = 0; dot < narrow_dots; ++dot) to[dot] = ranks[dot];
  return to;
}

}  // namespace

void renumber(const Position& position, const sim_symmetry_api& symmetry, Position& out) {
  const Numbers to =
      position.dots() <= narrow_dots ? narrow_numbers(position) : wide_numbers(position);
  out.relabel(symmetry, position, to.data());
}

Key key_of(const Position& position, std::uint64_t salt) {
  static const std::vector<Factors> by_word = [] {
    std::vector<Factors> table;
    for (int i = 0; i <= SIM_MAX_STATE_SIZE / 8; ++i) table.push_back(random_factors(i));
    return table;
  }();
  Hasher hasher;
  const Factors* by = by_word.data();
  hasher.add(salt, *by);
  for (const std::uint64_t word : position.words()) hasher.add(word, *++by);
  return hasher.key();
}

}  // namespace sim::search
