#include "teach/puzzles.hpp"

#include "solver/solver.hpp"

namespace sim::search {
namespace {

constexpr int most_attempts = 400;
constexpr std::uint64_t nodes_an_attempt = 100'000;
constexpr std::uint64_t nodes_in_all = 3'000'000;
constexpr int deepest = 14;  // moves back from the end

Grade grade_of(int length) {
  return length <= 2 ? Grade::easy : length <= 4 ? Grade::medium : Grade::hard;
}

// Wins at once are passed over, so that a race lasts long enough for a deep position.
std::vector<Move> random_round(Position position, Random& random) {
  std::vector<Move> moves;
  while (!position.status().over()) {
    const Outlook outlook = position.outlook(position.status().mover);
    const MoveSet quiet = outlook.legal - outlook.losing - outlook.winning;
    position.play(moves.emplace_back((quiet.any() ? quiet : outlook.sensible()).pick(random)));
  }
  return moves;
}

// There must be wrong lines that do not lose at once, or there is nothing to find.
std::optional<Puzzle> puzzle_in(const Position& position, Grade grade, Solver& solver) {
  const int seat = position.status().mover;
  const Outlook outlook = position.outlook(seat);
  const MoveSet options = outlook.legal - outlook.losing;
  if (options.count() < (grade == Grade::easy ? 2 : 3)) return std::nullopt;
  std::optional<Move> answer;
  for (const Move move : options) {
    const std::optional<Outcome> value = solver.value(position.after(move), seat);
    if (!value || (value == Outcome::win && (answer || is_action(move)))) return std::nullopt;
    if (value == Outcome::win) answer = move;
  }
  const std::optional<Verdict> verdict = answer ? solver.solve(position, seat, true) : std::nullopt;
  const int length = verdict ? verdict->moves_left.value_or(0) : 0;
  if (!answer || length == 0 || grade_of(length) != grade) return std::nullopt;
  return Puzzle{{}, *answer, length};
}

}  // namespace

std::optional<Puzzle> find_puzzle(const Position& start, Grade grade, std::uint64_t seed) {
  Solver::Settings settings;
  settings.memory = std::size_t{2} << 20;
  settings.nodes = Solver::affordable_nodes(start, nodes_an_attempt);
  std::uint64_t spent = 0;
  for (int attempt = 0;
       attempt < most_attempts && spent < Solver::affordable_nodes(start, nodes_in_all);
       ++attempt) {
    Random random(derive(seed, attempt));
    std::vector<Move> moves = random_round(start, random);
    Solver solver(start, settings);
    for (int back = 0; back < deepest && moves.size() > 1 && solver.nodes() < settings.nodes;
         ++back) {
      moves.pop_back();
      Position position = start;
      for (const Move move : moves) position.play(move);
      if (std::optional<Puzzle> puzzle = puzzle_in(position, grade, solver)) {
        puzzle->moves = moves;
        return puzzle;
      }
    }
    spent += solver.nodes();
  }
  return std::nullopt;
}

}  // namespace sim::search
