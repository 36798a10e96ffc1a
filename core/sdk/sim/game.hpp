// The round in progress, as a rule's hooks see and change it.
#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "lines.hpp"
#include "pattern.hpp"

namespace sim {

// The bytes that cross the C interface. The order of the moves leaves no trace in them, so
// searches recognise transpositions.
template <int Words, int Seats, class Memory>
struct State {
  static constexpr int words = Words;
  static constexpr int max_seats = Seats;
  using Dots = std::conditional_t<Words == 1, std::array<std::uint16_t, narrow_dots + 1>,
                                  std::array<std::uint32_t, SIM_MAX_DOTS>>;

  Set<Words> open;
  std::array<Dots, Seats> next_to;  // by colour, then by dot: the dots joined to it
  std::array<int, Seats> scores;
  int mover;
  std::array<std::uint8_t, Seats> ranks;  // 0 while a seat is in
  std::array<std::uint8_t, Seats> colours;
  Memory memory;
};

namespace detail {
// The copy of a pattern that a move completes, for pictures.
struct Closed {
  MoveSet lines;
  std::array<char, SIM_NAME_SIZE> name{};
};
}  // namespace detail

// Seats, colours and dots count from 0.
template <class Bytes>
class Game {
 public:
  using Lines = Set<Bytes::words>;

  int& mover;  // SIM_NOBODY once the round is over
  decltype(Bytes::memory)& memory;
  decltype(Bytes::scores)& scores;    // by seat; more is better
  decltype(Bytes::colours)& colours;  // the colour that each seat draws in; at first its own
  const int dots;
  const int seats;

  // `figure`, if given, receives the copy of the pattern that a drawn line completes.
  Game(Bytes& state, const Board& board, const Pattern& pattern, detail::Closed* figure = nullptr)
      : mover(state.mover),
        memory(state.memory),
        scores(state.scores),
        colours(state.colours),
        dots(static_cast<int>(board.dots)),
        seats(Bytes::max_seats == 2 ? 2 : static_cast<int>(board.seats)),
        state_(state),
        pattern_(pattern),
        figure_(figure) {}

  bool over() const { return mover == SIM_NOBODY; }
  bool is_in(int seat) const { return state_.ranks[seat] == 0; }
  int seats_in() const {
    int count = 0;
    for (int seat = 0; seat < seats; ++seat) count += is_in(seat) ? 1 : 0;
    return count;
  }
  // The first seat after `seat` that is still in.
  int after(int seat) const {
    if (seats == 2) return seat ^ 1;
    for (int step = 1; step < seats; ++step) {
      const int next = seat + step < seats ? seat + step : seat + step - seats;
      if (is_in(next)) return next;
    }
    return seat;
  }

  const Lines& open() const { return state_.open; }
  // The lines in the colour of `seat`.
  Lines lines(int seat) const { return coloured(colours[seat]); }
  Lines coloured(int colour) const {
    Lines result;
    for (int dot = 1; dot < dots; ++dot) result.add_fan(dot, state_.next_to[colour][dot]);
    return result;
  }
  // A mask of the dots that the colour of `seat` joins to `dot`.
  std::uint32_t neighbours(int seat, int dot) const { return drawn_by(seat)[dot]; }

  // The same for a colour, by dot: what the functions of a Pattern take.
  const typename Bytes::Dots& joined(int colour) const { return state_.next_to[colour]; }

  // Whether `line` would complete the pattern in the mover's colour, and how many times.
  bool closes(Line line) const { return closes(line, pattern_); }
  bool closes(Line line, const Pattern& pattern) const {
    return pattern.closes(drawn_by(mover), dots, line);
  }
  int copies(Line line) const { return copies(line, pattern_); }
  int copies(Line line, const Pattern& pattern) const {
    return pattern.count(drawn_by(mover), dots, line);
  }

  // Gives `line` the mover's colour. Returns whether that completed the pattern.
  bool draw(Line line) { return draw(line, pattern_); }
  bool draw(Line line, const Pattern& pattern) {
    const bool closed = closes(line, pattern);
    if (is_watched() && closed) mark(pattern.one_copy(drawn_by(mover), dots, line), pattern.name());
    paint(line, colours[mover]);
    return closed;
  }

  // Gives the open `line` any colour, and tests nothing.
  void paint(Line line, int colour) {
    auto& next_to = state_.next_to[colour];
    const int low = line.low();
    const int high = line.high();
    next_to[low] |= 1U << high;
    next_to[high] |= 1U << low;
    state_.open.remove(line.index);
  }

  // Whether this move is made for a picture. Only then is it worth finding the lines to mark().
  bool is_watched() const { return figure_ != nullptr; }
  // Says what this move has closed.
  void mark(const MoveSet& figure, std::string_view name) {
    if (!is_watched()) return;
    *figure_ = {figure, {}};
    name.copy(figure_->name.data(), SIM_NAME_SIZE - 1);
  }

  // Each of the rest does nothing once the round is over.

  void next_turn() {
    if (!over()) mover = after(mover);
  }

  // Puts `seat` out, below all who are still in. The last one in wins.
  void eliminate(int seat) {
    if (over() || !is_in(seat)) return;
    const int rank = seats == 2 ? 2 : seats_in();
    state_.ranks[seat] = static_cast<std::uint8_t>(rank);
    if (rank > 2) return;
    state_.ranks[after(seat)] = 1;
    mover = SIM_NOBODY;
  }

  // Ends the round with `seat` first. The others who are still in share second place.
  void win(int seat) {
    if (over() || !is_in(seat)) return;
    for (int other = 0; other < seats; ++other)
      if (is_in(other)) state_.ranks[other] = other == seat ? 1 : 2;
    mover = SIM_NOBODY;
  }

  // Ends the round. Those still in rank by score, so without scores they draw.
  void end() {
    auto ranks = state_.ranks;
    for (int seat = 0; seat < seats; ++seat) {
      if (!is_in(seat)) continue;
      ranks[seat] = 1;
      for (int other = 0; other < seats; ++other)
        if (is_in(other) && scores[other] > scores[seat]) ++ranks[seat];
    }
    state_.ranks = ranks;
    mover = SIM_NOBODY;
  }

 private:
  const typename Bytes::Dots& drawn_by(int seat) const { return state_.next_to[colours[seat]]; }

  Bytes& state_;
  const Pattern& pattern_;
  detail::Closed* figure_;
};

}  // namespace sim
