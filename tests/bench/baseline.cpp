// The yardstick: one thread of code for two-player Sim and nothing else. It shares nothing with
// the engine, and its node counts are fixed: 222,388 for `solve 8 20`.
//
//   baseline solve DOTS LOG2_ENTRIES [MOVE...]   whether the mover wins, on 6 to 11 dots
//   baseline playouts COUNT                      uniform random six-dot games
#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

namespace {

using Lines = std::uint64_t;
constexpr int max_dots = 11;
constexpr int max_lines = 55;

struct Members {
  std::uint64_t rest;

  Members begin() const { return *this; }
  static Members end() { return {0}; }
  int operator*() const { return std::countr_zero(rest); }
  void operator++() { rest &= rest - 1; }
  bool operator!=(const Members& other) const { return rest != other.rest; }
};

constexpr Lines bit(int line) { return Lines{1} << line; }

constexpr std::uint64_t mix(std::uint64_t x) {
  x *= 0x9E3779B97F4A7C15;
  x = (x ^ x >> 32) * 0xD6E8FEB86659FD93;
  return x ^ x >> 29;
}

// Lines are numbered 1-2, 1-3, ..., 2-3, ...
struct Board {
  int dots = 0;
  int lines = 0;
  std::array<int, max_lines> low{};
  std::array<int, max_lines> high{};
  std::array<std::array<int, max_dots>, max_dots> between{};
  std::array<std::array<Lines, 1 << max_dots>, max_dots> fan{};  // from a dot to the dots of a mask

  void lay_out(int size) {
    dots = size;
    for (int a = 0; a < dots; ++a)
      for (int b = a + 1; b < dots; ++b, ++lines) {
        low[lines] = a;
        high[lines] = b;
        between[a][b] = between[b][a] = lines;
      }
    for (int dot = 0; dot < dots; ++dot)
      for (unsigned mask = 0; mask < 1U << dots; ++mask)
        for (const int other : Members{mask & ~(1U << dot)})
          fan[dot][mask] |= bit(between[dot][other]);
  }
} board;

struct Side {
  Lines own = 0;
  Lines safe = 0;
  std::array<std::uint16_t, max_dots> next_to{};

  Lines spoiled_by(int line) const {
    return board.fan[board.high[line]][next_to[board.low[line]]] |
           board.fan[board.low[line]][next_to[board.high[line]]];
  }

  void take(int line) {
    safe &= ~(spoiled_by(line) | bit(line));
    own |= bit(line);
    next_to[board.low[line]] |= 1 << board.high[line];
    next_to[board.high[line]] |= 1 << board.low[line];
  }
};

// A greedy run through the lines that the rival cannot take away.
int sure_moves(Side side, const Side& rival) {
  int moves = 0;
  for (side.safe &= ~rival.safe; side.safe != 0; ++moves) {
    int gentlest = 0;
    int least = max_lines;
    for (const int line : Members{side.safe})
      if (const int harm = std::popcount(side.spoiled_by(line) & side.safe); harm < least)
        least = harm, gentlest = line;
    side.take(gentlest);
  }
  return moves;
}

// One move for each group of lines that all spoil each other.
int possible_moves(const Side& side) {
  int groups = 0;
  for (Lines left = side.safe; left != 0; ++groups)
    for (Lines group = left; group != 0;) {
      const int line = std::countr_zero(group);
      left &= ~bit(line);
      group &= side.spoiled_by(line);
    }
  return groups;
}

// By line: 1 or 2 if safe for one side, 3 for both, 4 or 5 if it is a side's own and still matters.
using Kinds = std::array<std::uint8_t, max_lines>;

Lines classify(const Side& side, int index, Kinds& kinds) {
  std::array<std::uint16_t, max_dots> safe_to{};
  for (const int line : Members{side.safe}) {
    safe_to[board.low[line]] |= 1 << board.high[line];
    safe_to[board.high[line]] |= 1 << board.low[line];
    kinds[line] |= 1 << index;
  }
  Lines live = side.safe;
  for (const int line : Members{side.own})
    if ((safe_to[board.low[line]] & safe_to[board.high[line]]) != 0)
      kinds[line] = 4 + index, live |= bit(line);
  return live;
}

// Sorts the dots by two rounds of what surrounds them, and hashes the live lines in that order.
std::uint64_t key_of(const Side& me, const Side& you) {
  static constexpr std::array<std::uint64_t, 6> weights{0,          mix(1) | 1, mix(2) | 1,
                                                        mix(3) | 1, mix(4) | 1, mix(5) | 1};
  Kinds kinds{};
  Lines live = classify(me, 0, kinds);
  live |= classify(you, 1, kinds);

  std::array<std::uint64_t, max_dots> near{};
  for (const int line : Members{live}) {
    near[board.low[line]] += weights[kinds[line]];
    near[board.high[line]] += weights[kinds[line]];
  }
  for (int dot = 0; dot < board.dots; ++dot) near[dot] = mix(near[dot]);
  std::array<std::uint64_t, max_dots> far = near;
  for (const int line : Members{live}) {
    far[board.low[line]] += weights[kinds[line]] * near[board.high[line]];
    far[board.high[line]] += weights[kinds[line]] * near[board.low[line]];
  }
  for (int dot = 0; dot < board.dots; ++dot) far[dot] = mix(far[dot]) << 4 | dot;
  std::array<int, max_dots> rank{};
  for (int dot = 0; dot < board.dots; ++dot)
    for (int other = 0; other < board.dots; ++other) rank[dot] += far[other] < far[dot] ? 1 : 0;

  std::array<Lines, 3> planes{};
  for (const int line : Members{live}) {
    const int renumbered = board.between[rank[board.low[line]]][rank[board.high[line]]];
    for (int i = 0; i < 3; ++i) planes[i] |= static_cast<Lines>(kinds[line] >> i & 1) << renumbered;
  }
  return mix(mix(mix(planes[0] + 1) + planes[1]) + planes[2]);
}

int cost_of(int line, const Side& me, const Side& you) {
  const Lines harm = me.spoiled_by(line) & me.safe;
  const int degrees =
      std::popcount(me.next_to[board.low[line]]) + std::popcount(me.next_to[board.high[line]]);
  const int theft = (you.safe & bit(line)) == 0              ? 0
                    : (you.spoiled_by(line) & you.safe) != 0 ? 11
                                                             : 17;
  return 128 + 15 * std::popcount(harm) + std::popcount(harm & you.safe) - 4 * degrees - theft;
}

struct Search {
  struct Entry {
    std::uint64_t check : 56, work : 7, win : 1;
  };
  std::vector<Entry> table;  // in buckets of four
  std::uint64_t nodes = 0;

  bool wins(const Side& me, const Side& you) {
    const std::uint64_t start = nodes++;
    if (me.safe == 0) return false;
    if (sure_moves(me, you) > possible_moves(you)) return true;
    if (possible_moves(me) <= sure_moves(you, me)) return false;
    const std::uint64_t key = key_of(me, you);
    Entry* bucket = &table[key & (table.size() - 4)];
    for (int i = 0; i < 4; ++i)
      if (bucket[i].work != 0 && bucket[i].check == key >> 8) return bucket[i].win != 0;

    std::array<int, max_lines> order;
    int count = 0;
    for (const int line : Members{me.safe}) order[count++] = cost_of(line, me, you) * 64 + line;
    std::sort(order.begin(), order.begin() + count);
    bool win = false;
    for (int i = 0; i < count && !win; ++i) {
      Side mover = me;
      Side rival = you;
      mover.take(order[i] & 63);
      rival.safe &= ~bit(order[i] & 63);
      win = !wins(rival, mover);
    }
    Entry* cheapest =
        std::min_element(bucket, bucket + 4, [](Entry a, Entry b) { return a.work < b.work; });
    *cheapest = {key >> 8, static_cast<std::uint64_t>(std::bit_width(nodes - start)), win};
    return win;
  }
};

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void solve(const std::vector<std::string>& args) {
  board.lay_out(std::clamp(std::stoi(args[1]), 6, max_dots));
  const double start = now();
  Search search{std::vector<Search::Entry>(std::size_t{1} << std::stoi(args[2]))};
  Side me{0, bit(board.lines) - 1, {}};
  Side you = me;
  for (std::size_t i = 3; i < args.size(); ++i, std::swap(me, you)) {
    const int line = board.between.at(std::stoi(args[i]) - 1)
                         .at(std::stoi(args[i].substr(args[i].find('-') + 1)) - 1);
    me.take(line);
    you.safe &= ~bit(line);
  }
  const char* value = search.wins(me, you) ? "win" : "loss";
  std::printf("%s nodes %s seconds %.4f\n", value, std::to_string(search.nodes).c_str(),
              now() - start);
}

unsigned nth_member(unsigned set, unsigned n) {
#ifdef __BMI2__
  return __builtin_ia32_pdep_si(1U << n, set);
#else
  for (; n > 0; --n) set &= set - 1;
  return set & -set;
#endif
}

void play_out(std::uint64_t games) {
  board.lay_out(6);
  static std::array<bool, 1 << 15> has_triangle;
  for (int line = 0; line < board.lines; ++line)
    for (int apex = board.high[line] + 1; apex < board.dots; ++apex) {
      const Lines triangle =
          bit(line) | board.fan[apex][1 << board.low[line] | 1 << board.high[line]];
      for (std::size_t set = 0; set < has_triangle.size(); ++set)
        has_triangle[set] = has_triangle[set] || (set & triangle) == triangle;
    }

  const double start = now();
  std::uint64_t first_wins = 0;
  for (std::uint64_t game = 1; game <= games; ++game) {
    std::uint64_t random = mix(1 + game * 0x632BE59BD9B4E019);  // enough bits for a whole game
    unsigned open = 0x7FFF;
    std::array<unsigned, 2> own{};
    for (unsigned left = 15, seat = 0;; --left, seat ^= 1) {
      __extension__ const auto product = static_cast<unsigned __int128>(random) * left;
      random = static_cast<std::uint64_t>(product);
      const unsigned line = nth_member(open, static_cast<unsigned>(product >> 64));
      open ^= line;
      own[seat] |= line;
      if (!has_triangle[own[seat]]) continue;
      first_wins += seat;
      break;
    }
  }
  const auto count = static_cast<double>(games);
  std::printf("first %.6f games_per_second %.0f\n", static_cast<double>(first_wins) / count,
              count / (now() - start));
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> args(argv + 1, argv + argc);
  if (args.size() >= 3 && args[0] == "solve") {
    solve(args);
  } else if (args.size() == 2 && args[0] == "playouts") {
    play_out(std::stoull(args[1]));
  } else {
    std::puts("usage: baseline solve DOTS LOG2_ENTRIES [MOVE...] | baseline playouts COUNT");
    return 2;
  }
}
