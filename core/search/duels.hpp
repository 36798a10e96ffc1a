// Picks the fast game for a duel, and proves with it.
#pragma once

#include <memory>

#include "search/team.hpp"

namespace sim::search {

class Duels {
 public:
  explicit Duels(Member& member);
  Duels(const Duels&) = delete;
  ~Duels();

  // Whether `position` is a duel that these games can take; if so it fills `duel`.
  static bool covers(const Position& position, sim_duel& duel) {
    return position.dots() <= narrow_dots && position.duel(duel);
  }

  bool forces(const sim_duel& duel, int dots, bool attacking, int limit);
  // Enters a known answer into the table.
  void learn(const sim_duel& duel, int dots, bool attacking, int limit, bool forced);

  // Whether the board forces a triangle, as it does on any six dots that have all their lines.
  static bool cannot_draw(const sim_duel& duel);

 private:
  struct Trees;
  std::unique_ptr<Trees> trees_;
};

}  // namespace sim::search
