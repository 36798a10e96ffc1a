// Dots are sorted by their surroundings. Where some stay alike, each in turn is singled out, and
// the least state wins. Two ways that give the same state show a symmetry, which spares further
// tries.
#include "solver/canonical.hpp"

#include <algorithm>
#include <utility>

namespace sim::search {
namespace {

using Numbers = std::array<std::uint8_t, SIM_MAX_DOTS>;  // by dot

class Canoniser {
 public:
  Canoniser(const Position& position, const sim_symmetry_api& symmetry)
      : position_(position), symmetry_(symmetry), dots_(position.dots()), scratch_(position) {
    const sim_view view = position.view();
    for (const Move line : MoveSet::from(position.rule().board.lines)) kinds_[line] = 1;
    for (int colour = 0; colour < position.colours(); ++colour)
      for (const Move line : MoveSet::from(view.lines[colour])) kinds_[line] = 2 + colour;
  }

  Position run() {
    search({});
    return best_.state;
  }

 private:
  struct Leaf {
    Position state;
    Numbers numbers{};
    std::vector<int> path{};
  };

  // A dot's number is that of the dots before it, so dots that are alike share one.
  void refine(Numbers& numbers) const {
    for (Numbers before{0xFF}; before != numbers;) {
      before = numbers;
      std::array<std::pair<int, std::uint64_t>, SIM_MAX_DOTS> looks{};
      for (int dot = 0; dot < dots_; ++dot) {
        looks[dot].first = before[dot];
        for (int other = 0; other < dot; ++other) {
          const std::uint64_t kind = kinds_[Line::between(dot, other).index];
          looks[dot].second += mix(kind << 8 | before[other]);
          looks[other].second += mix(kind << 8 | before[dot]);
        }
      }
      for (int dot = 0; dot < dots_; ++dot)
        numbers[dot] = std::count_if(looks.begin(), looks.begin() + dots_,
                                     [&](const auto& other) { return other < looks[dot]; });
    }
  }

  // Returns the depth at which the search goes on.
  std::size_t search(Numbers numbers) {
    refine(numbers);
    std::uint32_t alike = 0;
    for (int number = 0; number < dots_ && std::popcount(alike) < 2; ++number) {
      alike = 0;
      for (int dot = 0; dot < dots_; ++dot) alike |= (numbers[dot] == number ? 1U : 0U) << dot;
    }
    if (std::popcount(alike) < 2) return reach_leaf(numbers);

    const std::size_t depth = path_.size();
    for (std::uint32_t tried = 0; const int dot : Bits{alike}) {
      if ((orbit_of(tried) >> dot & 1) != 0) continue;
      tried |= 1U << dot;
      Numbers singled = numbers;
      for (const int other : Bits{alike ^ 1U << dot}) ++singled[other];
      path_.push_back(dot);
      const std::size_t resume = search(singled);
      path_.pop_back();
      if (resume < depth) return resume;
    }
    return depth;
  }

  std::size_t reach_leaf(const Numbers& numbers) {
    scratch_.relabel(symmetry_, position_, numbers.data());
    for (const Leaf* known : {&first_, &best_}) {
      if (!has_leaf_ || known->state != scratch_) continue;
      Numbers dot_with{};
      for (int dot = 0; dot < dots_; ++dot) dot_with[known->numbers[dot]] = dot;
      Numbers& symmetry = symmetries_.emplace_back();
      for (int dot = 0; dot < dots_; ++dot) symmetry[dot] = dot_with[numbers[dot]];
      return std::mismatch(path_.begin(), path_.end(), known->path.begin(), known->path.end())
                 .first -
             path_.begin();
    }
    if (!has_leaf_) first_ = {scratch_, numbers, path_};
    if (!std::exchange(has_leaf_, true) ||
        std::memcmp(scratch_.state(), best_.state.state(), scratch_.words().size_bytes()) < 0)
      best_ = {scratch_, numbers, path_};
    return path_.size();
  }

  // Where the symmetries that keep the singled-out dots in place can take `dots`.
  std::uint32_t orbit_of(std::uint32_t dots) const {
    for (std::uint32_t before = 0; std::exchange(before, dots) != dots;)
      for (const Numbers& symmetry : symmetries_)
        if (std::all_of(path_.begin(), path_.end(), [&](int dot) { return symmetry[dot] == dot; }))
          for (const int dot : Bits{dots}) dots |= 1U << symmetry[dot];
    return dots;
  }

  const Position& position_;
  const sim_symmetry_api& symmetry_;
  int dots_;
  std::array<std::uint8_t, SIM_MAX_LINES> kinds_{};  // missing, open, or a colour
  Position scratch_;
  std::vector<int> path_;  // the dots that have been singled out
  bool has_leaf_ = false;
  Leaf first_{position_};
  Leaf best_{position_};
  std::vector<Numbers> symmetries_;
};

}  // namespace

Position canonical(const Position& position) {
  const auto* symmetry = position.extension<sim_symmetry_api>(SIM_EXTENSION_SYMMETRY);
  return symmetry != nullptr ? Canoniser(position, *symmetry).run() : position;
}

}  // namespace sim::search
