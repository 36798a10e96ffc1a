#include "teach/lessons.hpp"

namespace sim::search {
namespace {

struct Choice {
  Move move;
  Verdict verdict;
};

bool is_own_turn(const Position& position, int seat) {
  return position.teams().together(position.status().mover, seat);
}

// Of `moves`, the one that wins soonest or loses latest. Nothing if one is beyond reach.
std::optional<Choice> best_of(const MoveSet& moves, const Position& position, Solver& solver) {
  const auto worth = [](const Verdict& verdict) {
    const int sign = static_cast<int>(verdict.value);
    return std::pair(sign, -sign * verdict.moves_left.value_or(0));
  };
  std::optional<Choice> best;
  for (const Move move : moves) {
    const auto verdict = solver.solve(position.after(move), position.status().mover, true);
    if (!verdict) return std::nullopt;
    if (!best || worth(*verdict) > worth(best->verdict)) best = {move, *verdict};
  }
  return best;
}

Lesson resignation_in(const Position& position, std::size_t index, Solver& solver) {
  const int seat = position.status().mover;
  Lesson lesson{Lesson::Kind::resigned, index, std::nullopt, solver.value(position, seat)};
  if (lesson.value.value_or(Outcome::loss) == Outcome::loss) return lesson;
  for (const Move move : position.moves())
    if (!lesson.better && solver.value(position.after(move), seat) == lesson.value)
      lesson.better = move;
  return lesson;
}

// The last move of the seat's side, if that is one.
std::optional<Lesson> blunder_in(History moves, int seat, Solver& solver) {
  for (std::size_t index = moves.size(); index-- > 0;) {
    const auto& [position, move] = moves[index];
    if (!is_own_turn(position, seat)) continue;
    const Outlook outlook = position.outlook(position.status().mover);
    const MoveSet safe = outlook.legal - outlook.losing;
    if (!outlook.losing.has(move) || !safe.any()) break;
    const std::optional<Choice> best = best_of(safe, position, solver);
    return Lesson{Lesson::Kind::blunder, index, best ? best->move : *safe.begin(), std::nullopt};
  }
  return std::nullopt;
}

// From the end, where positions are easy. Clears `whole` where they get too hard.
std::optional<Lesson> haste_in(History moves, int seat, Solver& solver, bool& whole) {
  std::optional<Lesson> worst;
  for (std::size_t index = moves.size(); whole && index-- > 0;) {
    const auto& [position, move] = moves[index];
    if (!is_own_turn(position, seat) || position.outlook(position.status().mover).losing.has(move))
      continue;
    const std::optional<Choice> best = best_of(position.moves(), position, solver);
    const std::optional<Verdict> played = solver.solve(position.after(move), seat, true);
    whole = best && played;
    if (!best || !played || best->verdict.value != Outcome::loss) continue;
    const int lost = best->verdict.moves_left.value_or(0) - played->moves_left.value_or(0);
    if (lost > (worst ? worst->moves : 0))
      worst = {Lesson::Kind::hurried, index, best->move, Outcome::loss, lost};
  }
  return worst;
}

}  // namespace

Lessons lessons(History moves, int seat, Outcome result, const std::optional<Position>& resigned_in,
                const OnShare& on_share) {
  const Review reviewed = review(moves, [&](double share) { on_share(share / 2); });
  Lessons learnt{reviewed.start, {}, reviewed.first_checked == 0};
  if (moves.empty() && !resigned_in) return learnt;
  const Position& any = resigned_in ? *resigned_in : moves.back().first;
  Solver solver(any, brief(any, nullptr, [&](double share) { on_share((1 + share) / 2); }));

  for (const Review::Slip& slip : reviewed.slips)
    if (is_own_turn(moves[slip.index].first, seat) && slip.before > result)
      learnt.found = {{Lesson::Kind::missed, slip.index, slip.better, slip.before}};
  if (resigned_in) {
    learnt.found.push_back(resignation_in(*resigned_in, moves.size(), solver));
    if (moves.empty()) learnt.start = learnt.found[0].value;
  } else if (const std::optional<Lesson> blunder = blunder_in(moves, seat, solver)) {
    learnt.found.push_back(*blunder);
  }
  if (result != Outcome::loss || !learnt.found.empty()) return learnt;
  bool measured = true;
  if (const std::optional<Lesson> haste = haste_in(moves, seat, solver, measured))
    learnt.found.push_back(*haste);
  learnt.whole = learnt.whole && measured;
  return learnt;
}

}  // namespace sim::search
