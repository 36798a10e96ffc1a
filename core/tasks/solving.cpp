#include "tasks/solving.hpp"

#include <cmath>

#include "host/deadline.hpp"
#include "round/notation.hpp"
#include "search/coach.hpp"

namespace sim {

Solving::Solving(const Setup& setup, SolveMeans means)
    : setup_(setup), means_(std::move(means)), solver_(setup.start(), settings()) {
  const Suspect suspect = setup.rule->suspect(Suspect::Span::open);
  if (means_.checkpoint) checkpoint_.emplace(*means_.checkpoint, setup, solver_);
}

Value Solving::answer(const Position& root, std::size_t made, const SolveQuestions& asked) {
  const Suspect suspect = setup_.rule->suspect(Suspect::Span::open);
  stopwatch_ = {};
  std::optional<Deadline> deadline;
  solver_.restart(root, asked.seconds ? deadline.emplace(*asked.seconds).flag() : interrupt_flag());

  Value result = verdict(Value::table({{"to_move", root.status().mover + 1}}), std::nullopt, made,
                         asked.length);
  Value moves = Value::list();
  if (asked.each)
    for (const Move move : in_reading_order(root.moves()))
      moves.items.push_back(verdict(Value::table({{"move", move_name(root.rule(), move)}}), move,
                                    made, asked.length));
  if (asked.line) result.set("line", line());
  if (checkpoint_) checkpoint_->close();
  if (root.teams().count(root.seats()) > 2)
    result.set("question", "the best that the mover can force against all the others");
  if (root.teams().any()) {
    Value& team = result.set("team", Value::list());
    for (const int seat : Bits{root.teams().of(root.status().mover)})
      team.items.emplace_back(seat + 1);
  }
  result.set("nodes", solver_.nodes());
  result.set("seconds", std::round(stopwatch_.seconds() * 1e6) / 1e6);
  if (asked.each) result.set("moves", moves);
  return result;
}

search::Solver::Settings Solving::settings() {
  search::Solver::Settings chosen;
  chosen.jobs = means_.jobs;
  chosen.memory = means_.table_bytes;
  chosen.shortcuts = !means_.generic;
  chosen.keeps_findings = means_.checkpoint.has_value();
  chosen.on_progress = [this](search::Solver& solver) {
    constexpr double saving_interval = 0.2;
    const double seconds = stopwatch_.seconds();
    if (means_.on_progress) means_.on_progress(solver.nodes(), seconds);
    if (!checkpoint_ || seconds < saved_at_ + saving_interval) return;
    saved_at_ = seconds;
    checkpoint_->save(solver.take_findings());
  };
  return chosen;
}

// After each question to the solver.
void Solving::pause(bool answered) {
  if (checkpoint_) checkpoint_->save(solver_.take_findings());
  if (answered || !interrupted()) return;
  if (checkpoint_) checkpoint_->close();
  throw Interrupted{};
}

Value Solving::verdict(Value entry, std::optional<Move> move, std::size_t made, bool with_length) {
  std::optional<search::Verdict> found = solver_.solve_root(move, with_length);
  pause(found.has_value());
  // The value comes first, so the table may have it though the length was not reached.
  if (!found && with_length) found = solver_.solve_root(move, false);
  entry.set("value", found ? Value(search::name_of(found->value)) : Value());
  if (with_length)
    entry.set("length", found && found->moves_left ? Value(made + *found->moves_left) : Value());
  return entry;
}

Value Solving::line() {
  const std::optional<std::vector<Move>> moves = solver_.best_line();
  pause(moves.has_value());
  if (!moves) return {};
  Value names = Value::list();
  for (const Move move : *moves) names.items.emplace_back(move_name(setup_.rule->as_rule(), move));
  return names;
}

}  // namespace sim
