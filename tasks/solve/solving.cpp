#include "solve/solving.hpp"

#include <cmath>

#include "base/text.hpp"
#include "config/describe.hpp"
#include "host/deadline.hpp"
#include "round/notation.hpp"

namespace sim {

namespace {

// Thrown in a peer whose leader has its answer.
struct Dismissed {};

// All that peers must agree on.
std::string task_of(const Setup& setup, const SolveQuestions& asked, const SolveMeans& means) {
  Value game = game_of(setup);
  game.find("rule")->set("plugin", setup.rule->part().name);  // its path may differ
  return cat(to_json(game), rule_build(setup), ' ', asked.length, asked.each, asked.line,
             means.generic);
}

}  // namespace

Solving::Solving(const Setup& setup, SolveMeans means)
    : setup_(setup), means_(std::move(means)), solver_(setup.start(), settings()) {
  const Suspect suspect = setup.rule->suspect(Suspect::Span::open);
  if (means_.peers != nullptr && !means_.peers->leads()) return;
  if (means_.proof) proof_.emplace(*means_.proof, setup);
  if (means_.checkpoint) checkpoint_.emplace(*means_.checkpoint, setup, solver_);
}

Value Solving::answer(const Position& root, std::size_t made, const SolveQuestions& asked) {
  if (means_.peers != nullptr) means_.peers->begin(task_of(setup_, asked, means_));
  in_company_ = means_.peers != nullptr;
  stopwatch_ = {};
  std::optional<Deadline> deadline;
  solver_.restart(root, asked.seconds ? deadline.emplace(*asked.seconds).flag() : interrupt_flag());

  Value result = Value::table();
  try {
    // Not while waiting for peers or the disk, which after an interrupt would pass for a hung rule.
    const Suspect suspect = setup_.rule->suspect(Suspect::Span::open);
    result = work_out(root, made, asked);
  } catch (const Dismissed&) {  // NOLINT(bugprone-empty-catch): only the leader's answer is used
  } catch (const Interrupted&) {
    conclude();
    throw;
  }
  for (const Value effort = conclude(); const Value& figure : effort.items)
    result.set(figure.key, figure);
  if (proof_) {
    const Suspect suspect = setup_.rule->suspect(Suspect::Span::open);
    const std::optional<Outcome> value = solver_.value(root, root.status().mover);
    const bool written = value && proof_->write(*value, solver_);
    pause(written);
    result.set("proof", written ? Value(*means_.proof) : Value());
  }
  result.set("seconds", std::round(stopwatch_.seconds() * 1e6) / 1e6);
  return result;
}

// Returns the nodes, and what peers have to tell.
Value Solving::conclude() {
  Value effort = std::exchange(in_company_, false) ? means_.peers->finish(solver_)
                                                   : Value::table({{"nodes", solver_.nodes()}});
  save();
  if (checkpoint_) checkpoint_->close();
  checkpoint_.reset();
  return effort;
}

void Solving::save() {
  if (!checkpoint_) return;
  if (means_.peers != nullptr) checkpoint_->save(means_.peers->take_findings());
  checkpoint_->save(solver_.take_findings());
}

Value Solving::work_out(const Position& root, std::size_t made, const SolveQuestions& asked) {
  Value result = verdict(Value::table({{"to_move", root.status().mover + 1}}), std::nullopt, made,
                         asked.length);
  Value moves = Value::list();
  if (asked.each)
    for (const Move move : in_reading_order(root.moves()))
      moves.items.push_back(verdict(Value::table({{"move", move_name(root.rule(), move)}}), move,
                                    made, asked.length));
  if (asked.line) result.set("line", line());
  if (root.teams().count(root.seats()) > 2)
    result.set("question", "the best that the mover can force against all the others");
  if (root.teams().any()) {
    Value& team = result.set("team", Value::list());
    for (const int seat : Bits{root.teams().of(root.status().mover)})
      team.items.emplace_back(seat + 1);
  }
  if (asked.each) result.set("moves", moves);
  return result;
}

search::Solver::Settings Solving::settings() {
  search::Solver::Settings chosen;
  chosen.jobs = means_.jobs;
  chosen.memory = means_.table_bytes;
  chosen.shortcuts = !means_.generic;
  chosen.keeps_findings = means_.checkpoint.has_value();
  chosen.peers = means_.peers != nullptr ? means_.peers->count() : 0;
  chosen.on_progress = [this](search::Solver& solver) {
    constexpr double saving_interval = 0.2;
    const double seconds = stopwatch_.seconds();
    if (means_.on_progress) means_.on_progress(solver.nodes(), seconds);
    if (in_company_ && !means_.peers->exchange(solver)) throw Dismissed{};
    if (!checkpoint_ || seconds < saved_at_ + saving_interval) return;
    saved_at_ = seconds;
    save();
  };
  return chosen;
}

// After each question to the solver.
void Solving::pause(bool answered) {
  save();
  if (!answered && interrupted()) throw Interrupted{};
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
