// Every other duel on up to 11 dots, as a tree for Prover: any pattern, to avoid or to achieve.
#pragma once

#include <algorithm>
#include <optional>

#include <sim/pattern.hpp>

#include "search/keys.hpp"

namespace sim::search {

// The caller keeps the limit within the open lines, so a full board is the defender's.
class PatternTree {
 public:
  struct Colour {
    Lines own;
    Lines closing;  // the open lines that would complete the pattern
  };
  struct Node {
    Colour me;
    Colour you;
    Lines open;
    bool attacking;
  };
  static constexpr int max_moves = lines_on(narrow_dots);

  Node root(const sim_duel& duel, int dots, bool attacking) {
    if (duel.pattern != pattern_.lines()) pattern_ = Pattern(duel.pattern);
    dots_ = dots;
    avoid_ = duel.goal == SIM_GOAL_AVOID;
    const Lines open = duel.open.words[0];
    const auto colour = [&](const sim_set& lines) {
      return Colour{lines.words[0], closing(lines.words[0], open)};
    };
    return {colour(duel.mine), colour(duel.theirs), open, attacking};
  }

  // Only one side's moves can bring the attacker's win.
  int tighten(const Node& node, int limit) const {
    return limit == 0 || (limit % 2 == 0) == (node.attacking == avoid_) ? limit : limit - 1;
  }
  static bool attacking(const Node& node) { return node.attacking; }
  static int size(const Node& node) { return std::popcount(node.open); }
  static int batch(const Node& /*node*/) { return 4; }

  std::optional<bool> ended(const Node& node, int limit) const {
    if (limit <= 0) return false;
    if (avoid_ ? node.me.closing == node.open : node.me.closing != 0)
      return node.attacking != avoid_;
    return std::nullopt;
  }

  // The attacker fails if the colour that matters cannot hold the pattern even with every open
  // line.
  std::optional<bool> judge(const Node& node, int /*limit*/, bool /*hopeful*/) const {
    const Colour& colour = node.attacking == avoid_ ? node.you : node.me;
    if (colour.closing != 0) return std::nullopt;
    const auto next_to = neighbours(Set<1>{{colour.own | node.open}});
    for (const int line : Bits{node.open})
      if (pattern_.closes(next_to, dots_, Line::at(line))) return std::nullopt;
    return false;
  }

  // An avoider spares itself and uses up the rival's safe lines; an achiever blocks, or builds.
  int moves(const Node& node, Move* out) const {
    const Lines threats = node.you.closing;
    const Lines candidates = avoid_         ? node.open & ~node.me.closing
                             : threats != 0 ? lowest(threats)
                                            : node.open;
    const Rows my_degree = rows_of<narrow_dots>(node.me.own) >> degree_shift;
    const Rows your_degree = rows_of<narrow_dots>(node.you.own) >> degree_shift;
    int count = 0;
    std::array<int, max_moves> costs{};
    for (const int line : Bits{candidates}) {
      const auto at_ends = [&](const Rows& degree) {
        return degree[Line::at(line).low()] + degree[Line::at(line).high()];
      };
      const Lines others = candidates & ~bit(line);
      const int cost = avoid_ ? 8 * std::popcount(closing(node.me.own | bit(line), others)) +
                                    ((threats & bit(line)) != 0 ? 10 : 0) + at_ends(your_degree)
                              : 100 - (node.attacking ? 2 : 1) * at_ends(my_degree) -
                                    (node.attacking ? 1 : 2) * at_ends(your_degree);
      costs[count++] = cost * (1 << line_bits) + line;
    }
    std::sort(costs.begin(), costs.begin() + count);
    for (int i = 0; i < count; ++i) out[i] = costs[i] & line_mask;
    return count;
  }

  void play(const Node& node, Move line, int /*limit*/, Node& next) const {
    const Lines open = node.open & ~bit(line);
    const Lines own = node.me.own | bit(line);
    next = {{node.you.own, node.you.closing & open},
            {own, node.me.closing | closing(own, open & ~node.me.closing)},
            open,
            !node.attacking};
  }

  Key key(const Node& node) const {
    const std::uint64_t salt = std::uint64_t{pattern_.lines()} << 32 | dots_ << 2 |
                               (avoid_ ? 2 : 0) | (node.attacking ? 1 : 0);
    return key_of<narrow_dots>(node.me.own, node.you.own, node.open, salt);
  }

 private:
  Lines closing(Lines own, Lines among) const {
    return pattern_.closing(neighbours(Set<1>{{own}}), dots_, Set<1>{{among}}).words[0];
  }

  Pattern pattern_;
  int dots_ = 0;
  bool avoid_ = true;
};

}  // namespace sim::search
