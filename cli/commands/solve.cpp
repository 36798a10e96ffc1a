#include <unistd.h>

#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/arguments/variant_options.hpp"
#include "cli/solve/checkpoint.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/progress.hpp"
#include "host/signals.hpp"
#include "host/supervisor.hpp"
#include "round/notation.hpp"
#include "search/coach.hpp"

namespace sim {
namespace {

// What --memory leaves for the table, beside the program and its threads.
std::size_t table_bytes(const std::string& text, int jobs) {
  char* unit = nullptr;
  const double amount = std::strtod(text.c_str(), &unit);
  const std::string suffix = fold(trim(unit));
  double bytes = suffix.empty() ? amount : 0;
  double scale = 1;
  for (const std::string letter : {"k", "m", "g", "t"}) {
    scale *= 1024;
    if (suffix == letter || suffix == letter + "b" || suffix == letter + "ib")
      bytes = amount * scale;
  }
  const double reserved = (12 + jobs / 4.0) * (1 << 20);
  if (std::isnan(bytes) || bytes < reserved + (1 << 20))
    throw BadInput(cat("--memory: must be a size such as 512M or 2G, and at least ", 14 + jobs / 4,
                       "M, not ", quote(text)));
  const double installed =
      static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  return static_cast<std::size_t>(std::min(bytes - reserved, 0.75 * installed));
}

std::string phrase(const Value& verdict) {
  return verdict["value"].text +
         (verdict["length"].is(Value::Type::null) ? "" : cat(' ', verdict["length"].integer));
}

std::string in_words(const Value& result, int seats) {
  const std::string& value = result["value"].text;
  const std::string mover = cat("Seat ", result["to_move"].integer);
  std::string text =
      seats == 2 ? cat(mover, " is to move and ",
                       value == "win"    ? "wins"
                       : value == "draw" ? "draws"
                                         : "loses",
                       " with best play.\n")
                 : cat("With ", seats,
                       " seats, the question is whether the mover can force a win against all the "
                       "others.\n",
                       mover,
                       value == "win" ? " can."
                                      : " cannot; the best that it can force is a " + value + '.',
                       '\n');
  if (!result["length"].is(Value::Type::null))
    text += cat(seats == 2 ? "The round lasts " : "That is settled after ",
                counted(result["length"].integer, "move"),
                " when the winner hurries and the loser stalls.\n");
  std::vector<std::vector<std::string>> rows;
  for (const Value& move : result["moves"].items)
    rows.push_back({"", printable(move["move"].text), phrase(move)});
  return cat(text, tabulate(rows, "lll"), counted(result["nodes"].integer, "node"), " in ",
             fixed(result["seconds"].real, 3), " s.\n");
}

}  // namespace

int solve_command(const Options& options) {
  Setup setup = load_setup(options, Purpose::study);
  const Suspect suspect = setup.rule->suspect(Suspect::Span::open);
  append_moves(options, setup);
  const Position root = setup.start();
  if (root.status().over())
    throw BadInput("--moves: the round is over after these moves, so there is nothing to solve");

  std::optional<Progress> progress(!options.quiet);
  std::optional<Checkpoint> checkpoint;
  double saved_at = 0;
  search::Solver::Settings settings;
  settings.jobs = options.jobs > 0 ? options.jobs : available_cores();
  settings.memory = table_bytes(options.memory, settings.jobs);
  settings.stop = defer_interrupts();
  settings.shortcuts = !options.generic;
  settings.keeps_findings = options.checkpoint.has_value();
  settings.on_progress = [&](search::Solver& solver) {
    const double seconds = progress->seconds();
    progress->show(cat("Solving: ", grouped(solver.nodes()), " nodes in ", duration_text(seconds)));
    if (!checkpoint || seconds < saved_at + 0.2) return;
    saved_at = seconds;
    checkpoint->save(solver.take_findings());
  };
  search::Solver solver(root, settings);
  if (options.checkpoint) checkpoint.emplace(*options.checkpoint, setup, solver);

  const auto solve = [&](Value entry, std::optional<Move> move) {
    const std::optional<search::Verdict> verdict = solver.solve_root(move, options.length);
    if (checkpoint) checkpoint->save(solver.take_findings());
    if (!verdict) {
      progress.reset();
      notice(checkpoint ? "Stopped. The same command goes on from the checkpoint."
                        : "Stopped. With --checkpoint FILE a solve can go on later.");
      throw Interrupted{};
    }
    entry.set("value", search::name_of(verdict->value));
    if (options.length)
      entry.set("length", verdict->moves_left
                              ? Value(std::ssize(setup.opening) + *verdict->moves_left)
                              : Value());
    return entry;
  };
  Value result = solve(Value::table({{"to_move", root.status().mover + 1}}), std::nullopt);
  Value moves = Value::list();
  if (options.each)
    for (const Move move : in_reading_order(root.moves()))
      moves.items.push_back(solve(Value::table({{"move", move_name(root.rule(), move)}}), move));
  if (setup.seats() > 2)
    result.set("question", "the best that the mover can force against all the others");
  result.set("nodes", solver.nodes());
  result.set("seconds", std::round(progress->seconds() * 1e6) / 1e6);
  if (options.each) result.set("moves", moves);
  progress.reset();
  if (setup.rule->recipe().by_path && !options.generic && !options.quiet &&
      (root.extension<void>(SIM_EXTENSION_DUEL) != nullptr ||
       root.extension<void>(SIM_EXTENSION_SYMMETRY) != nullptr))
    notice(
        "This relies on the rule's promises. `sim plugin check` tests them, and --generic does "
        "without.");
  print(options.json ? to_json(result) + '\n' : in_words(result, setup.seats()));
  return 0;
}

}  // namespace sim
