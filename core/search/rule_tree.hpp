// Any rule as a tree for Prover. It follows the rule's own turns and actions, and hands a position
// over to the fast games as soon as the rule calls it a duel.
#pragma once

#include <optional>

#include "search/duels.hpp"
#include "search/keys.hpp"

namespace sim::search {

class RuleTree {
 public:
  struct Node {
    Position position;
    Status status;
  };
  static constexpr int max_moves = SIM_MAX_LINES + SIM_MAX_ACTIONS;

  // Without `shortcuts` it uses neither the fast games nor symmetry.
  RuleTree(const Position& any, Member& member, bool shortcuts)
      : member_(member),
        aim_(member.aim),
        duels_(member),
        shortcuts_(shortcuts),
        sides_(any.teams().count(any.seats())),
        scratch_(any),
        symmetry_(shortcuts ? any.extension<sim_symmetry_api>(SIM_EXTENSION_SYMMETRY) : nullptr) {}

  static int tighten(const Node& /*node*/, int limit) { return limit; }
  bool attacking(const Node& node) const {
    return is_heros_turn(node) == (aim_.outcome == Outcome::win);
  }
  static int size(const Node& node) { return 4 + node.position.moves().count(); }
  static int batch(const Node& /*node*/) { return 16; }

  std::optional<bool> ended(const Node& node, int limit) const {
    if (!node.status.is_in(aim_.hero) || node.status.over())
      return node.status.outcome(aim_.hero) == aim_.outcome;
    if (limit == 0) return false;
    return std::nullopt;
  }

  std::optional<bool> judge(const Node& node, int limit, bool /*hopeful*/) {
    // On a big board, the next report is seconds away.
    if (member_.on_report) member_.on_report();
    if (member_.team.stopped()) throw Halt{};
    if (sim_duel duel; shortcuts_ && Duels::covers(node.position, duel))
      return duels_.forces(duel, node.position.dots(), attacking(node), limit);
    return std::nullopt;
  }

  // One of several allies may help the others by going out, so allies try every move.
  int moves(const Node& node, Move* out) const {
    const Outlook outlook = node.position.outlook(node.status.mover);
    const bool alone = sides_ == 2 || is_heros_turn(node);
    const MoveSet tried = alone ? outlook.sensible() : outlook.legal;
    const MoveSet poor = outlook.losing | outlook.costly;
    int count = 0;
    for (const MoveSet& group : {tried - poor, tried & poor})
      for (const Move move : group) out[count++] = move;
    return count;
  }

  static void play(const Node& node, Move move, int /*limit*/, Node& next) {
    next.position = node.position;
    next.position.play(move);
    next.position.read(next.status);
  }

  // With two seats, one's loss is the other's win, and the two aims share their entries.
  Key key(const Node& node) {
    const bool loss = aim_.outcome == Outcome::loss;
    const int salt = node.status.seats == 2 ? (loss ? 1 - aim_.hero : aim_.hero)
                                            : aim_.hero + (loss ? SIM_MAX_SEATS : 0);
    return key_of(node.position, symmetry_, scratch_, salt);
  }

  void learn(const Node& node, int limit, bool forced) {
    if (sim_duel duel; shortcuts_ && Duels::covers(node.position, duel))
      duels_.learn(duel, node.position.dots(), attacking(node), limit, forced);
    else
      member_.team.table.store(key(node), limit, forced, Member::min_finding_work);
  }

 private:
  bool is_heros_turn(const Node& node) const {
    return node.status.teams.together(node.status.mover, aim_.hero);
  }

  Member& member_;
  const Aim& aim_;
  Duels duels_;
  bool shortcuts_;
  int sides_;
  Position scratch_;
  const sim_symmetry_api* symmetry_;
};

}  // namespace sim::search
