#include <cmath>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/arguments/logging.hpp"
#include "cli/arguments/parser.hpp"
#include "cli/arguments/variations.hpp"
#include "cli/commands/commands.hpp"
#include "cli/solve/batch.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/progress.hpp"
#include "os/resources.hpp"
#include "os/signals.hpp"
#include "report/board_picture.hpp"
#include "round/notation.hpp"
#include "solve/solving.hpp"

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

std::string value_and_length(const Value& verdict) {
  if (verdict["value"].is(Value::Type::null)) return "?";
  return verdict["value"].text +
         (verdict["length"].is(Value::Type::null) ? "" : cat(' ', verdict["length"].integer));
}

Value line_of(const Value& result) {
  std::vector<std::string> names;
  for (const Value& move : result["line"].items) names.push_back(move.text);
  return names.empty() ? Value() : Value(join(names, " "));
}

std::string value_in_words(const Value& result) {
  const std::string& value = result["value"].text;
  const std::string mover = cat("Seat ", result["to_move"].integer);
  if (value.empty()) return mover + " is to move; the time ran out before the result was found.\n";
  if (result.find("question") == nullptr)
    return cat(mover,
               result["team"].items.size() > 1 ? " is to move, and its team " : " is to move and ",
               value == "win"    ? "wins"
               : value == "draw" ? "draws"
                                 : "loses",
               " with best play.\n");
  return cat("With more than two ", result.find("team") != nullptr ? "teams" : "seats",
             ", the question is whether the mover can force a win against all the "
             "others.\n",
             mover,
             value == "win" ? " can." : " cannot; the best that it can force is a " + value + '.',
             '\n');
}

std::string solution_in_words(const Value& result) {
  std::string text = value_in_words(result);
  if (!result["length"].is(Value::Type::null))
    text += cat(result.find("question") == nullptr ? "The round lasts " : "That is settled after ",
                counted(result["length"].integer, "move"),
                " when the winner hurries and the loser stalls.\n");
  if (result.find("line") != nullptr) text += cat("Best play: ", cell_text(line_of(result)), '\n');
  std::vector<std::vector<std::string>> rows;
  for (const Value& move : result["moves"].items)
    rows.push_back({"", printable(move["move"].text), value_and_length(move)});
  text += tabulate(rows, "lll");
  if (const Value* proof = result.find("proof"))
    text += proof->text.empty()
                ? "The time ran out before the proof was written.\n"
                : cat("To check the proof: sim-verify ", printable(shell_word(proof->text)), '\n');
  return cat(text, counted(result["nodes"].integer, "node"), " in ",
             fixed(result["seconds"].real, 3), " s.\n");
}

// The first key runs down and the second across.
std::string grid_of(const Value& rows) {
  const std::vector<Value>& keys = rows.items[0]["set"].items;
  std::vector<std::vector<std::string>> grid{{keys[0].key}};
  std::string notes;
  for (const Value& row : rows.items) {
    const std::vector<Value>& set = row["set"].items;
    if (grid.size() == 1 || grid.back()[0] != cell_text(set[0]))
      grid.push_back({cell_text(set[0])});
    if (grid.size() == 2) grid[0].push_back(set.size() > 1 ? cell_text(set[1]) : "result");
    grid.back().push_back(row.find("error") != nullptr ? "-" : value_and_length(row));
    if (row.find("error") != nullptr && notes.find(row["error"].text) == std::string::npos)
      notes += cat("- ", row["error"].text, '\n');
  }
  for (std::vector<std::string>& row : grid) row.resize(grid[0].size());
  return cat("The mover's result with best play",
             rows.items.back().find("length") != nullptr ? " and the round's moves" : "",
             keys.size() > 1 ? ", by " + printable(keys[1].key) : "", ":\n",
             tabulate(grid, std::string(grid[0].size(), 'l')), notes);
}

Cells sheet_of(const Value& rows, const SolveQuestions& request) {
  std::vector<std::string> headings{"to_move", "value", "length", "nodes", "seconds"};
  if (request.line) headings.emplace_back("line");
  if (request.each) headings.emplace_back("moves");
  return table_of(rows, headings, [&](const Value& row) {
    std::vector<Value> cells{row["to_move"], row["value"], row["length"], row["nodes"],
                             row["seconds"]};
    if (request.line) cells.push_back(line_of(row));
    std::vector<std::string> moves;
    for (const Value& move : row["moves"].items)
      moves.push_back(cat(move["move"].text, ' ', value_and_length(move)));
    if (request.each) cells.emplace_back(join(moves, "; "));
    return cells;
  });
}

std::string position_svg(const Setup& setup, const Value& result) {
  const Position root = setup.start();
  Valuation valuation{{}, replaced(value_in_words(result), "\n", " ")};
  for (const Value& entry : result["moves"].items) {
    const std::string& value = entry["value"].text;
    const Move move = parse_move(entry["move"].text, root);
    if (is_action(move))
      valuation.caption += cat(printable(entry["move"].text), ": ", value_and_length(entry), ". ");
    if (value.empty()) continue;
    valuation.moves.push_back({move,
                               value == "win"    ? Outcome::win
                               : value == "draw" ? Outcome::draw
                                                 : Outcome::loss,
                               std::nullopt});
    if (!entry["length"].is(Value::Type::null))
      valuation.moves.back().length = entry["length"].integer;
  }
  valuation.caption +=
      cat("W wins, D draws and L loses",
          result.find("length") != nullptr ? ", in a round of so many moves." : ".");
  return board_svg(Scene(setup, {}), true, valuation);
}

bool rests_on_strangers_promises(const Setup& setup) {
  const Suspect suspect = setup.rule->suspect();
  const Position root = setup.start();
  return !setup.rule->part().is_shipped &&
         (root.extension<void>(SIM_EXTENSION_DUEL) != nullptr ||
          root.extension<void>(SIM_EXTENSION_CONTEST) != nullptr ||
          root.extension<void>(SIM_EXTENSION_SYMMETRY) != nullptr);
}

struct SolveCommand : Command {
  explicit SolveCommand(Peers* peers) { means.peers = peers; }

  VariantOptions variant;
  Variations vary;
  SolveQuestions request;
  SolveMeans means;
  std::optional<std::string> batch;
  std::optional<int> jobs;
  std::string memory = "2G";
  std::optional<std::string> svg;
  bool json = false;

  About about() const override {
    return {
        "solve",
        "The result under best play.",
        {"sim solve --length --line", "sim solve --moves \"1-2 3-4 1-3\" --each --svg position.svg",
         "sim solve --vary board.dots=4..7 --vary rule.pattern=triangle,square --time 5",
         "sim solve --batch positions.txt --length", "sim solve --dots 8 --proof eight.proof",
         "sim solve --dots 10 --memory 8G --checkpoint ten.jsonl"}};
  }

  void declare(Options& options) override {
    variant.declare(options, Purpose::study);
    options.flag("--length", request.length, "Also find how many moves the round lasts");
    options.flag("--each", request.each, "Also solve each move");
    options.flag("--line", request.line, "Also give best play to the end");
    options.text("--svg", "OUT", svg, "Draw the position with each move's value").output(".svg");
    options
        .text("--batch", "FILE", batch,
              "Solve the moves on each line, and print JSON for each; - is standard input")
        .input();
    options.seconds(request.seconds, "Give up on a position after so long");
    vary.declare(options);
    options.jobs(jobs);
    options.text("--memory", "SIZE", memory, "The most memory to use (default: 2G)");
    options
        .text("--checkpoint", "FILE", means.checkpoint, "Keep results in a file, and go on from it")
        .input(".jsonl");
    options.text("--proof", "FILE", means.proof, "Write a proof of the value, for sim-verify")
        .output(".proof");
    options.flag("--generic", means.generic, "Use none of the rule's fast paths or symmetry");
    options.json(json);
  }

  int run() override {
    if (vary.any() && (svg || means.checkpoint || means.proof))
      throw BadInput(cat(svg           ? "--svg"
                         : means.proof ? "--proof"
                                       : "--checkpoint",
                         ": is for one position, so it cannot go with --vary"));
    vary.csv.check(json);
    const bool lists_moves = std::exchange(request.each, request.each || svg);
    means.jobs = jobs ? *jobs : means.peers != nullptr ? 1 : usable_cores();
    means.table_bytes = table_bytes(memory, means.jobs);
    const bool leads = means.peers == nullptr || means.peers->leads();
    if (batch) return leads ? run_batch(*batch) : 0;
    bool trusting = false;
    Value rows = vary.rows(variant, [&](const Setup& setup, std::size_t) {
      trusting = trusting || rests_on_strangers_promises(setup);
      Value result = answer(setup);
      if (svg && leads) write_text(*svg, position_svg(setup, result));
      if (!lists_moves) result.erase("moves");
      return result;
    });
    if (!leads) return 0;
    if (trusting && !means.generic && !is_quiet())
      notice(
          "This relies on the rule's promises. `sim plugin check` tests them, and --generic does "
          "without.");
    vary.csv.write(sheet_of(rows, request));
    if (!vary.csv.takes_standard_output()) print(printed(rows));
    return 0;
  }

  int run_batch(const std::string& file) {
    if (vary.any() || svg || means.checkpoint || means.proof || vary.csv.path)
      throw BadInput(
          "--batch: prints only JSON, and cannot go with --vary, --svg, --csv, --proof or "
          "--checkpoint");
    means.peers = nullptr;  // only this process has the positions
    const Setup setup = variant.load(Purpose::study);
    Solving solving(setup, means);
    return solve_batch(file, variant.encoding, setup, solving, request) ? 0 : 2;
  }

  Value answer(const Setup& setup) const {
    Progress progress(!is_quiet());
    SolveMeans watched = means;
    watched.on_progress = [&](std::uint64_t nodes, double seconds) {
      progress.show(cat("Solving: ", grouped(nodes), " nodes in ", duration_text(seconds)));
    };
    defer_interrupts();
    try {
      return Solving(setup, watched).answer(setup.start(), setup.opening.size(), request);
    } catch (const Interrupted&) {
      progress.clear();
      if (means.peers == nullptr || means.peers->leads())
        notice(means.checkpoint ? "Stopped. The same command goes on from the checkpoint."
                                : "Stopped. With --checkpoint FILE a solve can go on later.");
      throw;
    }
  }

  std::string printed(Value& rows) const {
    if (!vary.any()) {
      rows.items[0].erase("set");
      return json ? to_json(rows.items[0]) + '\n' : solution_in_words(rows.items[0]);
    }
    if (json) return to_json(Value::table({{"rows", rows}})) + '\n';
    if (!request.line && !request.each) return grid_of(rows);
    const Cells sheet = sheet_of(rows, request);
    return tabulate(as_text(sheet), std::string(sheet[0].size(), 'l'));
  }
};

}  // namespace

std::unique_ptr<Command> solve_command(Peers* peers) {
  return std::make_unique<SolveCommand>(peers);
}

}  // namespace sim
