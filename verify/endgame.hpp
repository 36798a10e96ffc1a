// Plays out every way in which a position with few usable lines can go.
#pragma once

#include <optional>

#include "position.hpp"

namespace verify {

class Endgame {
 public:
  // Each of so many lines is open, the mover's or the rival's, so a search has at most 3^13 steps.
  static constexpr int most_lines = 13;

  // Whether the mover wins. Nothing if the position has too many usable lines.
  std::optional<bool> solve(const Game& game, const Position& position) {
    std::vector<Line> lines;
    for (const Line line : game.lines)
      if (is_usable(game, position, 0, line) || is_usable(game, position, 1, line))
        lines.push_back(line);
    if (lines.size() > most_lines) return std::nullopt;

    State start{(1U << lines.size()) - 1, {}, {}, 0};
    makes_closing_ = {};
    third_ = {};
    for (std::size_t i = 0; i < lines.size(); ++i) {
      for (const int side : {0, 1})
        start.closing[side] |= (position.own[side].spans(lines[i]) ? 1U : 0U) << i;
      for (std::size_t j = 0; j < lines.size(); ++j) relate(position, lines, i, j);
    }
    full_board_winner_ = !can_fill(game, position) ? -1 : position.mover_wins_full_board ? 0 : 1;
    avoid_ = game.avoid;
    ++search_;
    return wins(start, 0);
  }

 private:
  using Mask = unsigned;  // of the usable lines
  struct State {
    Mask open;
    std::array<Mask, 2> taken;    // by side
    std::array<Mask, 2> closing;  // the lines that would close a triangle of that side
    std::uint32_t number;         // in base 3, a digit for each line
  };

  // Two lines that meet in a dot have a third, with which they make a triangle.
  void relate(const Position& position, const std::vector<Line>& lines, std::size_t i,
              std::size_t j) {
    const auto dots_of = [](Line line) { return 1U << line.low | 1U << line.high; };
    const std::uint32_t ends = dots_of(lines[i]) ^ dots_of(lines[j]);
    if (std::popcount(ends) != 2) return;
    const Line third{std::countr_zero(ends), std::countr_zero(ends & (ends - 1))};
    for (const int side : {0, 1})
      if (position.own[side].has(third)) makes_closing_[side][i] |= 1U << j;
    for (std::size_t k = 0; k < lines.size(); ++k)
      if (dots_of(lines[k]) == ends) third_[i][j] = 1U << k;
  }

  State after(State state, int side, int line) const {
    constexpr std::array<std::uint32_t, most_lines> digit{
        1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19'683, 59'049, 177'147, 531'441};
    state.closing[side] |= makes_closing_[side][line];
    for (Mask rest = state.taken[side]; rest != 0; rest &= rest - 1)
      state.closing[side] |= third_[line][std::countr_zero(rest)];
    state.open ^= 1U << line;
    state.taken[side] |= 1U << line;
    state.number += (side + 1) * digit[line];
    return state;
  }

  bool wins(const State& state, int side) {
    if (state.open == 0) return full_board_winner_ == side;
    if (!avoid_ && (state.open & state.closing[side]) != 0) return true;
    std::uint64_t& known = seen_[state.number];
    if (known >> 1 == search_) return (known & 1) != 0;

    // The order only saves time: first the lines that spoil nothing, and those that the rival could
    // use.
    const Mask moves = state.open & ~state.closing[side];
    const Mask contested = avoid_ ? ~state.closing[1 - side] : state.closing[1 - side];
    Mask harmless = 0;
    for (Mask rest = moves; rest != 0; rest &= rest - 1)
      if ((makes_closing_[side][std::countr_zero(rest)] & moves) == 0) harmless |= rest & -rest;
    bool won = false;
    for (const Mask group : {contested & harmless, contested & ~harmless, ~contested & harmless,
                             ~contested & ~harmless})
      for (Mask rest = moves & group; rest != 0 && !won; rest &= rest - 1)
        won = !wins(after(state, side, std::countr_zero(rest)), 1 - side);
    known = search_ << 1 | (won ? 1 : 0);
    return won;
  }

  bool avoid_ = false;
  // By side and line: the lines that it makes closing, together with an earlier own line.
  std::array<std::array<Mask, most_lines>, 2> makes_closing_{};
  std::array<std::array<Mask, most_lines>, most_lines> third_{};
  int full_board_winner_ = -1;  // nobody, if an unusable line is left
  // By number: the search that last met the state, and its result.
  std::vector<std::uint64_t> seen_ = std::vector<std::uint64_t>(1'594'323);
  std::uint64_t search_ = 0;
};

}  // namespace verify
