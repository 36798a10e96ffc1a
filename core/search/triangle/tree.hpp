// The duel in which a triangle loses, as a tree for Prover.
#pragma once

#include <cassert>
#include <optional>

#include "search/keys.hpp"
#include "search/triangle/bounds.hpp"
#include "search/triangle/dominance.hpp"
#include "search/triangle/ordering.hpp"

namespace sim::search {

// With a limit, the attacker must leave the defender without a safe line within that many moves;
// the caller keeps the limit within the open lines, so a full board is the defender's. Without
// one, whoever is first to have no safe line loses, which is right where no draw exists.
template <int Dots>
struct TriangleTree {
  struct Node {
    Side<Dots> me;
    Side<Dots> you;
    bool attacking;
  };
  static constexpr int max_moves = lines_on(Dots);

  static Node root(const sim_duel& duel, bool attacking, int limit) {
    const auto side = [&](const sim_set& lines) {
      Side<Dots> result{duel.open.words[0], lines.words[0], 0, {}};
      for (const int line : Bits{result.own}) {
        result.safe &= ~result.spoiled_by(line);
        result.join(line);
      }
      result.untangle();
      return result;
    };
    Node node{side(duel.mine), side(duel.theirs), attacking};
    if (limit == unlimited) cancel_loose_lines(node.me, node.you);
    return node;
  }

  // The round can only end on a move of the defender.
  static int tighten(const Node& node, int limit) {
    return limit == unlimited || limit == 0 || (limit % 2 == 0) == node.attacking ? limit
                                                                                  : limit - 1;
  }
  static bool attacking(const Node& node) { return node.attacking; }
  static int size(const Node& node) { return std::popcount(node.me.safe | node.you.safe); }
  static int batch(const Node& node) {
    return size(node) >= large_size ? large_batch : small_batch;
  }

  static std::optional<bool> ended(const Node& node, int limit) {
    if (limit <= 0) return false;
    if (node.me.safe == 0) return !node.attacking;
    return std::nullopt;
  }

  // A bound is dear, so only the side that is expected to win tries for one.
  static std::optional<bool> judge(const Node& node, int limit, bool hopeful) {
    if (size(node) > max_judged_size && limit == unlimited) return std::nullopt;
    const Race result = hopeful ? race(node.me, node.you, true) : race(node.you, node.me, false);
    // The defender loses on the move after its last safe one.
    const auto time_of_loss = [&](int safe_moves) {
      return 2 * safe_moves + (node.attacking ? 2 : 1);
    };
    if (hopeful == node.attacking) {
      if (result.planner_wins(hopeful) && time_of_loss(result.at_most) <= limit) return true;
    } else if (result.planner_wins(hopeful) || time_of_loss(result.at_least) > limit) {
      return false;
    }
    return std::nullopt;
  }

  static int moves(const Node& node, Move* out) {
    return order_moves(node.me, node.you, undominated(node.me, node.you), out);
  }

  static void play(const Node& node, Move line, int limit, Node& next) {
    assert((node.me.safe & bit(line)) != 0);
    next = {node.you, node.me, !node.attacking};
    next.you.safe &= ~(node.me.spoiled_by(line) | bit(line));
    next.you.own |= bit(line);
    next.you.join(line);
    next.you.untangle();
    next.me.safe &= ~bit(line);
    if ((node.you.tangled & bit(line)) != 0) next.me.untangle();
    if (limit == unlimited) cancel_loose_lines(next.me, next.you);
    assert(((next.me.own | next.you.own) & (next.me.safe | next.you.safe)) == 0);
    assert(next.me.tangled == in_triangles<Dots>(next.me.own | next.me.safe));
  }

  // The future depends on each side's own and safe lines alone. Three sets tell them apart, since
  // an owned line is safe for nobody. Loose lines are only counted: where they lie makes no
  // difference.
  static Key key(const Node& node) {
    const Lines tangled = node.me.tangled | node.you.tangled;
    const Lines mine = node.me.own | node.me.safe;
    const Lines yours = node.you.own | node.you.safe;
    int salt = node.attacking ? 1 : 0;
    for (const Lines lines : {mine, yours, mine & yours})
      salt = salt << line_bits | std::popcount(lines & ~tangled);
    return key_of<Dots>(mine & tangled, yours & tangled, node.me.own | node.you.own, salt);
  }

 private:
  // Sizes count the lines that are safe for either side. These were tuned on nine dots.
  static constexpr int max_judged_size = 20;  // above it the bounds seldom cross
  static constexpr int large_size = 16;
  static constexpr int large_batch = 6;
  static constexpr int small_batch = 2;
};

}  // namespace sim::search
