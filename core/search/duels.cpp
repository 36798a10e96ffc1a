#include "search/duels.hpp"

#include "search/pattern/tree.hpp"
#include "search/prover.hpp"
#include "search/triangle/tree.hpp"

namespace sim::search {
namespace {

bool has_clique(const std::array<std::uint32_t, SIM_MAX_DOTS>& next_to, std::uint32_t among,
                int size) {
  if (size == 0) return true;
  for (const int dot : Bits{among}) {
    among &= among - 1;
    if (std::popcount(among & next_to[dot]) >= size - 1 &&
        has_clique(next_to, among & next_to[dot], size - 1))
      return true;
  }
  return false;
}

}  // namespace

// The triangle game is compiled for three sizes, so that its loops over the dots unroll.
struct Duels::Trees {
  template <class Tree>
  struct Engine {
    Tree tree;
    Prover<Tree> prover;

    explicit Engine(Member& member) : prover(tree, member) {}
  };

  Member& member;
  Engine<TriangleTree<9>> nine{member};
  Engine<TriangleTree<10>> ten{member};
  Engine<TriangleTree<11>> eleven{member};
  Engine<PatternTree> patterns{member};

  template <class Use>
  auto with_engine(const sim_duel& duel, int dots, bool attacking, int limit, Use use) {
    const int open = std::popcount(duel.open.words[0]);
    if (duel.pattern != Pattern::triangle || duel.goal != SIM_GOAL_AVOID)
      return use(patterns, patterns.tree.root(duel, dots, attacking), std::min(limit, open));
    if (limit >= open) limit = cannot_draw(duel) ? unlimited : open;
    const auto start = [&](auto& engine) {
      return use(engine, engine.tree.root(duel, attacking, limit), limit);
    };
    return dots <= 9 ? start(nine) : dots == 10 ? start(ten) : start(eleven);
  }
};

Duels::Duels(Member& member) : trees_(new Trees{member}) {}
Duels::~Duels() = default;

bool Duels::forces(const sim_duel& duel, int dots, bool attacking, int limit) {
  return trees_->with_engine(
      duel, dots, attacking, limit,
      [](auto& engine, const auto& root, int left) { return engine.prover.forces(root, left); });
}

void Duels::learn(const sim_duel& duel, int dots, bool attacking, int limit, bool forced) {
  trees_->with_engine(duel, dots, attacking, limit, [&](auto& engine, const auto& root, int left) {
    trees_->member.team.table.store(engine.tree.key(root), left, forced, Member::min_finding_work);
  });
}

bool Duels::cannot_draw(const sim_duel& duel) {
  const Set<1> lines =
      Set<1>::from(duel.mine) | Set<1>::from(duel.theirs) | Set<1>::from(duel.open);
  return duel.pattern == Pattern::triangle && has_clique(neighbours(lines), neighbour_bits, 6);
}

}  // namespace sim::search
