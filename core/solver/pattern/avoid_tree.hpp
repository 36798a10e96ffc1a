// The duel in which any pattern loses, as a tree for Prover.
#pragma once

#include <optional>

#include "solver/pattern/avoiders.hpp"

namespace sim::search {

class AvoidTree {
 public:
  struct Node : Avoiders {
    bool attacking;
    std::uint8_t depth;
  };
  static constexpr int max_moves = Geometry::lines;

  explicit AvoidTree(Copies& copies) : copies_(copies) {}

  Node root(const sim_duel& duel, bool attacking, int limit) const {
    Node node{Avoiders::of(duel, copies_.all()), attacking, 0};
    if (limit == unlimited && !node.fillable) cancel_loose_lines(node.me, node.you);
    return node;
  }

  // The attacker can only win on a move of the defender.
  static int tighten(const Node& node, int limit) { return ending_on(!node.attacking, limit); }
  static bool attacking(const Node& node) { return node.attacking; }
  static int size(const Node& node) { return std::popcount(node.me.safe | node.you.safe); }
  static int batch(const Node& /*node*/) { return 4; }

  static std::optional<bool> ended(const Node& node, int limit) {
    if (limit <= 0) return false;
    if (node.me.safe == 0) return !node.attacking && (!node.fillable || node.you.safe != 0);
    if (node.fillable || limit != unlimited) return std::nullopt;
    if (outlasts(node.me, node.you, 1)) return node.attacking;
    if (outlasts(node.you, node.me, 0)) return !node.attacking;
    return std::nullopt;
  }

  int moves(const Node& node, int /*limit*/, Move* out) {
    return node.order(copies_.narrow(node.depth, node.me.tangled, node.you.tangled), out);
  }

  void play(const Node& node, Move line, int limit, Node& next) const {
    const CopyList copies = copies_.at(node.depth);
    next = {{node.you, node.me, false}, !node.attacking, static_cast<std::uint8_t>(node.depth + 1)};
    next.you.own |= bit(line);
    next.you.safe &= ~(closers(copies, next.you.own) | bit(line));
    next.you.untangle(copies);
    next.me.safe &= ~bit(line);
    if ((next.me.tangled & bit(line)) != 0) next.me.untangle(copies);
    next.fillable = node.fillable && size(next) + 1 == size(node);
    if (limit == unlimited && !next.fillable) cancel_loose_lines(next.me, next.you);
  }

  Key key(const Node& node) const {
    return node.key(copies_.dots(), salt_of(Game::avoid, copies_.pattern(), node.attacking));
  }

 private:
  // Whether a side's loose lines, of which it gets half where both can use them, are more than all
  // the lines that its rival has left. The side that moves `first` needs one more.
  static bool outlasts(const Avoider& side, const Avoider& rival, int first) {
    const Lines loose = side.safe & ~side.tangled;
    const int taken = (std::popcount(loose & rival.safe) + first) / 2;
    return std::popcount(loose & ~rival.safe) + taken >= std::popcount(rival.safe) - taken + first;
  }

  Copies& copies_;
};

}  // namespace sim::search
