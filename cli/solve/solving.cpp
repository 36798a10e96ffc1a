#include "cli/solve/solving.hpp"

#include <cmath>

#include "base/text.hpp"
#include "cli/arguments/logging.hpp"
#include "cli/solve/checkpoint.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/progress.hpp"
#include "host/deadline.hpp"
#include "round/notation.hpp"
#include "search/coach.hpp"

namespace sim {
namespace {

class Solving {
 public:
  Solving(const Setup& setup, const SolveRequest& request) : setup_(setup), request_(request) {
    if (request.checkpoint) checkpoint_.emplace(*request.checkpoint, setup, solver_);
  }

  Value run() {
    Value result = verdict(Value::table({{"to_move", root_.status().mover + 1}}), std::nullopt);
    Value moves = Value::list();
    if (request_.each)
      for (const Move move : in_reading_order(root_.moves()))
        moves.items.push_back(
            verdict(Value::table({{"move", move_name(root_.rule(), move)}}), move));
    if (request_.line) result.set("line", line());
    if (checkpoint_) checkpoint_->close();
    if (setup_.seats() > 2)
      result.set("question", "the best that the mover can force against all the others");
    result.set("nodes", solver_.nodes());
    result.set("seconds", std::round(progress_.seconds() * 1e6) / 1e6);
    if (request_.each) result.set("moves", moves);
    return result;
  }

 private:
  search::Solver::Settings settings() {
    search::Solver::Settings chosen;
    chosen.jobs = request_.jobs;
    chosen.memory = request_.table_bytes;
    chosen.stop = defer_interrupts();
    if (request_.seconds) chosen.stop = deadline_.emplace(*request_.seconds).flag();
    chosen.shortcuts = !request_.generic;
    chosen.keeps_findings = request_.checkpoint.has_value();
    chosen.on_progress = [this](search::Solver&) {
      constexpr double saving_interval = 0.2;
      const double seconds = progress_.seconds();
      progress_.show(
          cat("Solving: ", grouped(solver_.nodes()), " nodes in ", duration_text(seconds)));
      if (!checkpoint_ || seconds < saved_at_ + saving_interval) return;
      saved_at_ = seconds;
      checkpoint_->save(solver_.take_findings());
    };
    return chosen;
  }

  // After each question to the solver.
  void pause(bool answered) {
    if (checkpoint_) checkpoint_->save(solver_.take_findings());
    if (answered || !interrupted()) return;
    if (checkpoint_) checkpoint_->close();
    progress_.clear();
    notice(checkpoint_ ? "Stopped. The same command goes on from the checkpoint."
                       : "Stopped. With --checkpoint FILE a solve can go on later.");
    throw Interrupted{};
  }

  Value verdict(Value entry, std::optional<Move> move) {
    std::optional<search::Verdict> found = solver_.solve_root(move, request_.length);
    pause(found.has_value());
    // The value comes first, so the table may have it though the length was not reached.
    if (!found && request_.length) found = solver_.solve_root(move, false);
    entry.set("value", found ? Value(search::name_of(found->value)) : Value());
    if (request_.length)
      entry.set("length", found && found->moves_left
                              ? Value(std::ssize(setup_.opening) + *found->moves_left)
                              : Value());
    return entry;
  }

  Value line() {
    const std::optional<std::vector<Move>> moves = solver_.best_line();
    pause(moves.has_value());
    if (!moves) return {};
    Value names = Value::list();
    for (const Move move : *moves) names.items.emplace_back(move_name(root_.rule(), move));
    return names;
  }

  const Setup& setup_;
  const SolveRequest& request_;
  const Position root_ = setup_.start();
  Progress progress_{!is_quiet()};
  std::optional<Deadline> deadline_;
  search::Solver solver_{root_, settings()};
  std::optional<Checkpoint> checkpoint_;
  double saved_at_ = 0;
};

}  // namespace

Value answer(const Setup& setup, const SolveRequest& request) {
  const Suspect suspect = setup.rule->suspect(Suspect::Span::open);
  return Solving(setup, request).run();
}

}  // namespace sim
