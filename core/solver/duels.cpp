#include "solver/duels.hpp"

#include "solver/pattern/achieve_tree.hpp"
#include "solver/pattern/avoid_tree.hpp"
#include "solver/prover.hpp"
#include "solver/shared/tree.hpp"
#include "solver/triangle/tree.hpp"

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

// Any six dots that have all their lines force a triangle, unless one is there already.
bool forces_triangle(const sim_duel& duel) {
  const Lines mine = duel.mine.words[0];
  const Lines theirs = duel.theirs.words[0];
  return (in_triangles<narrow_dots>(mine) | in_triangles<narrow_dots>(theirs)) == 0 &&
         has_clique(neighbours(Set<1>{{mine | theirs | duel.open.words[0]}}), neighbour_bits, 6);
}

// Whether the open lines can be shared out without a copy in either colour; also if `steps` run
// out.
bool may_fill(CopyList copies, Lines one, Lines other, Lines open, int& steps) {
  if (open == 0 || --steps < 0) return true;
  const Lines not_one = open & closers(copies, one);
  const Lines not_other = open & closers(copies, other);
  if ((not_one & not_other) != 0) return false;
  const Lines line = lowest(prefer(open, not_one | not_other));
  return ((line & not_one) == 0 && may_fill(copies, one | line, other, open ^ line, steps)) ||
         ((line & not_other) == 0 && may_fill(copies, one, other | line, open ^ line, steps));
}

bool is_shared(const sim_duel& duel) {
  return duel.goal == SIM_GOAL_SHARE || duel.goal == SIM_GOAL_LAST;
}

}  // namespace

// The triangle games are compiled for several sizes, so that their loops over the dots unroll.
struct Duels::Trees {
  template <class Tree>
  struct Engine {
    Tree tree;
    Prover<Tree> prover;

    explicit Engine(ThreadState& thread, auto&... more) : tree(more...), prover(tree, thread) {}
  };

  ThreadState& thread;
  int dots;
  Copies copies{};
  Engine<TriangleTree<9>> nine{thread};
  Engine<TriangleTree<10>> ten{thread};
  Engine<TriangleTree<11>> eleven{thread};
  Engine<SharedTree<12>> twelve{thread};
  Engine<SharedTree<16>> sixteen{thread};
  Engine<AvoidTree> avoid{thread, copies};
  Engine<AchieveTree> achieve{thread, copies};

  template <class Use>
  auto with_engine(const sim_duel& duel, bool attacking, int limit, Use use) {
    const auto start = [&](auto& engine) {
      return use(engine, engine.tree.root(duel, attacking, limit), limit);
    };
    const int open = MoveSet::from(duel.open).count();
    if (duel.goal == SIM_GOAL_AVOID && duel.pattern == Pattern::triangle) {
      if (limit >= open) limit = forces_triangle(duel) ? unlimited : open;
      return dots <= 9 ? start(nine) : dots == 10 ? start(ten) : start(eleven);
    }
    if (limit >= open) limit = unlimited;
    if (is_shared(duel)) return dots <= 12 ? start(twelve) : start(sixteen);
    copies.use(duel.pattern, dots);
    return duel.goal == SIM_GOAL_AVOID ? start(avoid) : start(achieve);
  }
};

Duels::Duels(const Position& any, ThreadState& thread)
    : dots_(any.dots()),
      duels_(any.extension<sim_duel_api>(SIM_EXTENSION_DUEL)),
      contests_(any.extension<sim_contest_api>(SIM_EXTENSION_CONTEST)),
      trees_(new Trees{thread, dots_}) {}
Duels::~Duels() = default;

bool Duels::covers(const sim_duel& duel) const {
  if (!is_shared(duel)) return duel.goal < SIM_GOAL_SHARE && dots_ <= narrow_dots;
  if (duel.pattern != Pattern::triangle || dots_ > 16) return false;
  const MoveSet open = MoveSet::from(duel.open);
  const auto next_to = neighbours(MoveSet::from(duel.mine) | open);
  for (const Move move : open)
    if ((next_to[Line{move}.low()] & next_to[Line{move}.high()]) != 0) return true;
  return false;  // the board will fill
}

bool Duels::is_decisive(const sim_duel& duel, int work) {
  if (!covers(duel) || duel.goal == SIM_GOAL_ACHIEVE) return false;
  if (duel.goal != SIM_GOAL_AVOID) return true;
  if (duel.pattern == Pattern::triangle) return forces_triangle(duel);
  const CopyList copies = copies_for(duel);
  int steps = work / static_cast<int>(copies.size() + 64);
  return !may_fill(copies, duel.mine.words[0], duel.theirs.words[0], duel.open.words[0], steps);
}

bool Duels::forces(const sim_duel& duel, bool attacking, int limit) {
  return trees_->with_engine(duel, attacking, limit, [](auto& engine, const auto& root, int left) {
    return engine.prover.forces(root, left);
  });
}

Move Duels::good_move(const sim_duel& duel, bool attacking, int limit) {
  return trees_->with_engine(duel, attacking, limit, [](auto& engine, const auto& root, int left) {
    return engine.prover.good_move(root, left);
  });
}

void Duels::learn(const sim_duel& duel, bool attacking, int limit, bool forced) {
  trees_->with_engine(duel, attacking, limit, [&](auto& engine, const auto& root, int left) {
    trees_->thread.store({engine.tree.key(root), left, forced, ThreadState::min_finding_work});
  });
}

CopyList Duels::copies_for(const sim_duel& duel) {
  trees_->copies.use(duel.pattern, dots_);
  return trees_->copies.all();
}

}  // namespace sim::search
