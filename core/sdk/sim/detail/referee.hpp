// Runs a rule's hooks on a state of one width. All of it is compiled into the plugin, so the hot
// loops pay for no indirect call.
#pragma once

#include <array>
#include <cstring>

#include "hooks.hpp"

namespace sim::detail {

// Here actions follow the last line that fits the width; widen() and narrow() translate.
template <class Self, int Words>
class Referee {
 public:
  using Has = Hooks<Self>;
  using Bytes = typename Has::template Bytes<Words>;
  using Moves = Set<Words>;
  static constexpr Goal goal = Self::info.goal;
  static constexpr int first_action = Words == 1 ? lines_on(narrow_dots) : SIM_MAX_LINES;

  explicit Referee(const Self& rule) : rule_(rule) {}

  static Move narrow(Move move) {
    return is_action(move) ? static_cast<Move>(move - SIM_MAX_LINES + first_action) : move;
  }
  static void widen(const Moves& moves, sim_set& out) {
    for (int i = 0; i < 8; ++i) out.words[i] = i < Words ? moves.words[i] : 0;
    if constexpr (Words == 1 && Has::actions > 0) {
      out.words[SIM_MAX_LINES / 64] = moves.words[0] >> first_action << SIM_MAX_LINES % 64;
      out.words[0] &= (std::uint64_t{1} << first_action) - 1;
    }
  }

  Game<Bytes> game(Bytes& state, Moves* figure = nullptr) const {
    return {state, rule_.board, rule_.pattern, figure};
  }
  // NOLINTNEXTLINE(readability-const-return-type): the const keeps hooks from changing the state
  const Game<Bytes> game(const Bytes& state) const { return game(const_cast<Bytes&>(state)); }

  void start(Bytes& state) const {
    std::memset(static_cast<void*>(&state), 0, sizeof state);
    if constexpr (!std::is_empty_v<typename Has::Memory>) state.memory = {};
    state.open = Moves::from(rule_.board.lines);
    auto round = game(state);
    for (int seat = 0; seat < round.seats; ++seat) state.colours[seat] = seat;
    rule_.start(round);
    settle(state);
  }

  Moves moves(const Bytes& state) const {
    if (state.mover == SIM_NOBODY) return {};
    Moves legal = state.open;
    if constexpr (Has::allows)
      for (const Move move : state.open)
        if (!rule_.allows(game(state), Line{move})) legal.remove(move);
    for (int action = 0; action < Has::actions; ++action) {
      if constexpr (Has::offers)
        if (!rule_.offers(game(state), action)) continue;
      legal.add(first_action + action);
    }
    return legal;
  }

  [[gnu::always_inline]] void play(Bytes& state, Move move, Moves* figure = nullptr) const {
    auto round = game(state, figure);
    if (Has::actions > 0 && move >= first_action)
      rule_.act(round, move - first_action);
    else
      rule_.play(round, Line{move});
    settle(state);
  }

  void retire(Bytes& state, int seat) const {
    game(state).eliminate(seat);
    settle(state);
  }

  // Whether the promise of info.goal covers this state.
  bool goal_holds(const Bytes& state) const {
    if constexpr (Has::goal_holds) return goal != Goal::unstated && rule_.goal_holds(game(state));
    return goal != Goal::unstated;
  }

  Bytes after(Bytes state, Move move) const {
    play(state, move);
    return state;
  }

  void outlook(const Bytes& state, int seat, sim_outlook& out) const {
    Moves legal = state.open;
    Moves losing;
    Moves winning;
    Moves costly;
    if (goal_holds(state)) {
      (goal == Goal::avoid ? losing : winning) =
          rule_.pattern.closing(state.next_to[state.colours[seat]], game(state).dots, legal);
    } else {
      Bytes turn = state;
      turn.mover = seat;
      legal = moves(turn);
      for (const Move move : legal) {
        const Bytes next = after(turn, move);
        if (next.ranks[seat] > 1) losing.add(move);
        if (next.ranks[seat] == 1 && firsts(next) == 1) winning.add(move);
        if (next.scores[seat] < state.scores[seat]) costly.add(move);
      }
    }
    widen(legal, out.legal);
    widen(losing, out.losing);
    widen(winning, out.winning);
    widen(costly, out.costly);
  }

  template <bool Safe>
  void playouts(const Bytes& from, std::uint64_t count, Random random, sim_playouts& sums) const {
    if constexpr (!Safe && Words == 1 && Has::max_seats == 2 && goal != Goal::unstated)
      if (from.mover != SIM_NOBODY && goal_holds(from) && rule_.pattern.is_triangle())
        return duel_playouts(from, count, random, sums);
    const int seats = game(from).seats;
    std::uint64_t played = 0;
    for (; count > 0; --count) {
      Bytes state = from;
      [[maybe_unused]] std::array<Moves, Safe ? Has::max_seats : 0> lost{};
      for (int n = 0; state.mover != SIM_NOBODY && n < SIM_MAX_ROUND_MOVES; ++n, ++played) {
        if constexpr (Safe)
          play(state, safe_move(state, lost[state.mover], random));
        else
          play(state, moves(state).pick(random));
      }
      auto& first_places = firsts(state) == 1 ? sums.wins : sums.draws;
      for (int seat = 0; seat < seats; ++seat) {
        first_places[seat] += state.ranks[seat] == 1 ? 1 : 0;
        sums.ranks[seat] += state.ranks[seat];
      }
    }
    sums.moves += played;
  }

  std::uint64_t perft(const Bytes& state, std::uint32_t depth) const {
    if (depth == 0) return 1;
    const Moves legal = moves(state);
    if (depth == 1) return legal.count();
    std::uint64_t count = 0;
    for (const Move move : legal) count += perft(after(state, move), depth - 1);
    return count;
  }

  bool duel(const Bytes& state, sim_duel& out) const {
    const auto round = game(state);
    if (round.over() || round.seats_in() != 2 || !goal_holds(state)) return false;
    out = {goal == Goal::avoid ? SIM_GOAL_AVOID : SIM_GOAL_ACHIEVE, rule_.pattern.lines(),
           round.lines(round.mover), round.lines(round.after(round.mover)), state.open};
    return true;
  }

  void relabel(const Bytes& state, const std::uint8_t* to, Bytes& out) const {
    std::memcpy(static_cast<void*>(&out), &state, sizeof out);
    out.open = relabelled(state.open, to);
    const auto round = game(state);
    for (int colour = 0; colour < round.seats; ++colour)
      for (int dot = 0; dot < round.dots; ++dot) {
        std::uint32_t others = 0;
        for (const int other : Bits{state.next_to[colour][dot]}) others |= 1U << to[other];
        out.next_to[colour][to[dot]] = others;
      }
  }

 private:
  static int firsts(const Bytes& state) {
    int count = 0;
    for (const std::uint8_t rank : state.ranks) count += rank == 1 ? 1 : 0;
    return count;
  }

  // Passes over a mover who is out, and ends a round that cannot go on.
  [[gnu::always_inline]] void settle(Bytes& state) const {
    auto round = game(state);
    if (round.over()) return;
    if (Has::max_seats > 2 && !round.is_in(round.mover)) round.next_turn();
    if (state.open.any() && (!Has::allows || moves(state).any())) return;
    rule_.finish(round);
    round.end();
  }

  // The stated goal says all there is to know, so this needs no hook and little state.
  static void duel_playouts(const Bytes& from, std::uint64_t count, Random random,
                            sim_playouts& sums) {
    const int lines = from.open.count();
    std::array<std::uint64_t, lines_on(narrow_dots) + 1>
        closed_with{};  // rounds, by the lines open at the closing move
    for (; count > 0; --count) {
      auto next_to = from.next_to;
      auto* mine = next_to[from.colours[from.mover]].data();
      auto* theirs = next_to[from.colours[from.mover ^ 1]].data();
      std::uint64_t open = from.open.words[0];
      int left = lines;
      // The last 15 draws together take 41 bits, so one random word serves them all.
      for (std::uint64_t bits = random.next(); left > 0; --left, std::swap(mine, theirs)) {
        const Line line{static_cast<Move>(
            nth_bit(open, left > 15 ? random.below(left) : Random::take(bits, left)))};
        const int low = line.low();
        const int high = line.high();
        if ((mine[low] & mine[high]) != 0) break;
        mine[low] |= 1U << high;
        mine[high] |= 1U << low;
        open ^= std::uint64_t{1} << line.index;
      }
      ++closed_with[left];
    }
    for (int left = 0; left <= lines; ++left) {
      const int winner = (from.mover + lines - left + (goal == Goal::avoid ? 1 : 0)) % 2;
      for (int seat = 0; seat < 2; ++seat) {
        if (left == 0) sums.draws[seat] += closed_with[left];
        if (left > 0 && seat == winner) sums.wins[seat] += closed_with[left];
        sums.ranks[seat] += closed_with[left] * (left == 0 || seat == winner ? 1 : 2);
      }
      sums.moves += closed_with[left] * (lines - std::max(left - 1, 0));
    }
  }

  // `lost` holds the mover's moves that lost when last tried. They mostly still do, so they wait
  // until nothing else is left.
  Move safe_move(const Bytes& state, Moves& lost, Random& random) const {
    const Moves legal = moves(state);
    const bool simple = goal_holds(state);
    if (simple && goal == Goal::achieve) return legal.pick(random);
    for (Moves options : {legal - lost, simple ? Moves{} : legal & lost}) {
      for (int left = options.count(); left > 0; --left) {
        const Move move = options.nth(random.below(left));
        if (simple ? !game(state).closes(Line{move}) : after(state, move).ranks[state.mover] <= 1)
          return move;
        options.remove(move);
        lost.add(move);
      }
    }
    return legal.pick(random);
  }

  const Self& rule_;
};

}  // namespace sim::detail
