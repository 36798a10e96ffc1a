
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/arguments/logging.hpp"
#include "cli/arguments/parser.hpp"
#include "cli/arguments/variant_options.hpp"
#include "cli/commands/commands.hpp"
#include "cli/solve/checkpoint.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/progress.hpp"
#include "host/resources.hpp"
#include "host/signals.hpp"
#include "round/notation.hpp"
#include "search/coach.hpp"

namespace sim {
namespace {

// What --memory leaves for the table, beside the program and its threads.
std::size_t table_bytes(const std::string& text, int jobs) {
  const double bytes = parse_size(text).value_or(0);
  const double reserved = (12 + jobs / 4.0) * (1 << 20);
  if (!std::isfinite(bytes) || bytes < reserved + (1 << 20))
    throw BadInput(cat("--memory: must be a size such as 512M or 2G, and at least ", 14 + jobs / 4,
                       "M, not ", quote(text)));
  return static_cast<std::size_t>(std::min(bytes - reserved, 0.75 * usable_memory()));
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

struct SolveCommand : Command {
  VariantOptions variant;
  bool length = false;
  bool each = false;
  std::optional<int> jobs;
  std::string memory = "2G";
  std::optional<std::string> checkpoint_path;
  bool generic = false;
  bool json = false;

  About about() const override {
    return {"solve",
            "The result under best play.",
            {"sim solve --length", "sim solve --moves \"1-2 3-4 1-3\" --each",
             "sim solve --dots 10 --memory 8G --checkpoint ten.jsonl"}};
  }

  void declare(Options& options) override {
    variant.declare(options, Purpose::study);
    options.flag("--length", length, "Also find how many moves the round lasts");
    options.flag("--each", each, "Also solve each move");
    options.jobs(jobs);
    options.text("--memory", "SIZE", memory, "The most memory to use (default: 2G)");
    options
        .text("--checkpoint", "FILE", checkpoint_path, "Keep results in a file, and go on from it")
        .input(".jsonl");
    options.flag("--generic", generic, "Use none of the rule's fast paths or symmetry");
    options.json(json);
  }

  int run() override {
    const Setup setup = variant.load(Purpose::study);
    const Suspect suspect = setup.rule->suspect(Suspect::Span::open);
    const Position root = setup.start();
    if (root.status().over())
      throw BadInput("--moves: the round is over after these moves, so there is nothing to solve");

    std::optional<Progress> progress(!is_quiet());
    std::optional<Checkpoint> checkpoint;
    double saved_at = 0;
    search::Solver::Settings settings;
    settings.jobs = jobs ? *jobs : usable_cores();
    settings.memory = table_bytes(memory, settings.jobs);
    settings.stop = defer_interrupts();
    settings.shortcuts = !generic;
    settings.keeps_findings = checkpoint_path.has_value();
    settings.on_progress = [&](search::Solver& solver) {
      const double seconds = progress->seconds();
      progress->show(
          cat("Solving: ", grouped(solver.nodes()), " nodes in ", duration_text(seconds)));
      if (!checkpoint || seconds < saved_at + 0.2) return;
      saved_at = seconds;
      checkpoint->save(solver.take_findings());
    };
    search::Solver solver(root, settings);
    if (checkpoint_path) checkpoint.emplace(*checkpoint_path, setup, solver);

    const auto solve = [&](Value entry, std::optional<Move> move) {
      const std::optional<search::Verdict> verdict = solver.solve_root(move, length);
      if (checkpoint) checkpoint->save(solver.take_findings());
      if (!verdict) {
        if (checkpoint) checkpoint->close();
        progress.reset();
        notice(checkpoint ? "Stopped. The same command goes on from the checkpoint."
                          : "Stopped. With --checkpoint FILE a solve can go on later.");
        throw Interrupted{};
      }
      entry.set("value", search::name_of(verdict->value));
      if (length)
        entry.set("length", verdict->moves_left
                                ? Value(std::ssize(setup.opening) + *verdict->moves_left)
                                : Value());
      return entry;
    };
    Value result = solve(Value::table({{"to_move", root.status().mover + 1}}), std::nullopt);
    Value moves = Value::list();
    if (each)
      for (const Move move : in_reading_order(root.moves()))
        moves.items.push_back(solve(Value::table({{"move", move_name(root.rule(), move)}}), move));
    if (checkpoint) checkpoint->close();
    if (setup.seats() > 2)
      result.set("question", "the best that the mover can force against all the others");
    result.set("nodes", solver.nodes());
    result.set("seconds", std::round(progress->seconds() * 1e6) / 1e6);
    if (each) result.set("moves", moves);
    progress.reset();
    if (setup.rule->recipe().by_path && !generic && !is_quiet() &&
        (root.extension<void>(SIM_EXTENSION_DUEL) != nullptr ||
         root.extension<void>(SIM_EXTENSION_SYMMETRY) != nullptr))
      notice(
          "This relies on the rule's promises. `sim plugin check` tests them, and --generic does "
          "without.");
    print(json ? to_json(result) + '\n' : in_words(result, setup.seats()));
    return 0;
  }
};

}  // namespace

std::unique_ptr<Command> solve_command() { return std::make_unique<SolveCommand>(); }

}  // namespace sim
