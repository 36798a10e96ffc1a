#include "solver/proof.hpp"

#include <unordered_set>

#include <sim/pattern.hpp>

namespace sim::search {
namespace {

// sim-verify plays out a position with no more usable lines than this.
constexpr int endgame_lines = 13;

// A duel as sim-verify sees it. Index 0 is the mover.
struct Facts {
  std::array<MoveSet, 2> own;
  MoveSet open;
  MoveSet winning;
  std::array<MoveSet, 2> usable;

  explicit Facts(const Position& position) {
    sim_duel duel{};
    position.duel(duel);
    own = {MoveSet::from(duel.mine), MoveSet::from(duel.theirs)};
    open = MoveSet::from(duel.open);
    for (const int side : {1, 0}) {
      const MoveSet closing = in_triangles_of(own[side], open, position.dots());
      usable[side] = duel.goal == SIM_GOAL_AVOID ? open - closing : open;
      winning = usable[side] & closing;
    }
  }

  static MoveSet in_triangles_of(const MoveSet& lines, const MoveSet& among, int dots) {
    static const Pattern triangle;
    return triangle.closing(neighbours(lines), dots, among);
  }
};

// Positions with one digest have one form for sim-verify, so a step for one will do for all.
std::uint64_t digest_of(const Facts& facts, int dots) {
  MoveSet tangled;
  for (const int side : {0, 1}) {
    const MoveSet reach = facts.own[side] | facts.usable[side];
    tangled = tangled | Facts::in_triangles_of(reach, reach, dots);
  }
  const std::array kinds{facts.own[0], facts.own[1], facts.usable[0], facts.usable[1]};
  std::array<std::uint64_t, SIM_MAX_DOTS> looks{};
  for (int distance = 0; distance < 3; ++distance) {
    std::array<std::uint64_t, SIM_MAX_DOTS> around = looks;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind)
      for (const Move move : kinds[kind] & tangled) {
        around[Line{move}.low()] += mix(looks[Line{move}.high()] + kind + 1);
        around[Line{move}.high()] += mix(looks[Line{move}.low()] + kind + 1);
      }
    looks = around;
  }
  std::array<std::uint8_t, SIM_MAX_DOTS> to{};
  for (int dot = 0; dot < dots; ++dot)
    for (int other = 0; other < dot; ++other) ++to[looks[other] <= looks[dot] ? dot : other];

  std::uint64_t digest = (facts.usable[0] | facts.usable[1]) == facts.open ? 1 : 0;
  for (const MoveSet& lines : kinds)
    for (const std::uint64_t word : relabelled(lines & tangled, to.data()).words)
      digest = derive(digest, word);
  for (const MoveSet& lines : {facts.usable[0], facts.usable[1], facts.usable[0] & facts.usable[1]})
    digest = derive(digest, (lines - tangled).count());
  return digest;
}

// Shows that the hero of `aim` wins, or with a loss for its aim, that it escapes one.
class ProofWriter {
 public:
  ProofWriter(Solver& solver, Aim aim, const std::function<void(std::string_view)>& write)
      : solver_(solver), aim_(aim), write_(write) {}

  // Returns the hero's move. Throws Halt.
  Move hero_moves(const Position& position) {
    const Facts facts(position);
    if (facts.winning.any()) return *facts.winning.begin();
    const std::optional<Move> found = solver_.good_move(position, aim_);
    if (!found) throw Halt{};
    // The solver tries no line that is of no use to either side, and then any will do.
    const Move move = *found != SIM_NO_MOVE ? *found : *facts.open.begin();
    rival_moves(position.after(move));
    return move;
  }

  void rival_moves(const Position& position) {
    if (position.status().over()) return;
    const Facts facts(position);
    if ((facts.usable[0] | facts.usable[1]).count() <= endgame_lines ||
        !written_.insert(digest_of(facts, position.dots())).second)
      return;
    std::string step = aim_.outcome == Outcome::win ? "m " : "r ";
    for (int line = 0; line < lines_on(position.dots()); ++line)
      step += facts.own[0].has(line)   ? 'x'
              : facts.own[1].has(line) ? 'o'
              : facts.open.has(line)   ? '.'
                                       : '-';
    step += ' ';
    for (const Move move : facts.usable[0]) {
      const Line reply{hero_moves(position.after(move))};
      for (const int dot : {reply.low(), reply.high()})
        step += "0123456789abcdefghijklmnopqrstuv"[dot];
    }
    write_(step + '\n');
  }

 private:
  Solver& solver_;
  Aim aim_;
  const std::function<void(std::string_view)>& write_;
  std::unordered_set<std::uint64_t> written_;
};

}  // namespace

bool write_proof(const Position& root, Outcome value, Solver& solver,
                 const std::function<void(std::string_view step)>& write) {
  const int mover = root.status().mover;
  const Outcome aim = value == Outcome::draw ? Outcome::loss : Outcome::win;
  try {
    if (value != Outcome::loss) ProofWriter(solver, {mover, aim}, write).hero_moves(root);
    if (value != Outcome::win) ProofWriter(solver, {1 - mover, aim}, write).rival_moves(root);
  } catch (const Halt&) {
    return false;
  }
  return true;
}

}  // namespace sim::search
