#include "search/keys.hpp"

namespace sim::search {
namespace {

// How far from a dot its surroundings are looked at.
constexpr int horizon = 3;

std::array<std::uint8_t, SIM_MAX_DOTS> renumbering(const Position& position) {
  const int dots = position.dots();
  const sim_view view = position.view();
  std::array<std::uint64_t, SIM_MAX_DOTS> looks{};
  std::array<std::uint64_t, SIM_MAX_DOTS> around{};
  for (int distance = 0; distance < horizon; ++distance) {
    for (int colour = 0; colour < position.colours(); ++colour)
      for (const Move move : MoveSet::from(view.lines[colour])) {
        const std::uint64_t weight = factors[colour][0] | 1;
        around[Line{move}.low()] += weight * (looks[Line{move}.high()] + 1);
        around[Line{move}.high()] += weight * (looks[Line{move}.low()] + 1);
      }
    for (int dot = 0; dot < dots; ++dot) looks[dot] = mix(around[dot]);
  }
  std::array<std::uint8_t, SIM_MAX_DOTS> to{};
  for (int dot = 0; dot < dots; ++dot)
    for (int other = 0; other < dot; ++other) ++to[looks[other] <= looks[dot] ? dot : other];
  return to;
}

}  // namespace

Key key_of(const Position& position, const sim_symmetry_api* symmetry, Position& scratch,
           std::uint64_t salt) {
  if (symmetry != nullptr) scratch.relabel(*symmetry, position, renumbering(position).data());
  Random stream(3);
  Hasher hasher;
  const auto add = [&](std::uint64_t word) {
    const std::uint64_t first = stream.next();
    hasher.add(word, first, stream.next());
  };
  add(salt);
  for (const std::uint64_t word : (symmetry != nullptr ? scratch : position).words()) add(word);
  return hasher.key();
}

}  // namespace sim::search
