// The only file that includes CLI11.
#include <CLI/CLI.hpp>
#include <charconv>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/arguments/options.hpp"
#include "cli/terminal/output.hpp"

namespace sim {
namespace {

class Parser {
 public:
  Parser() : app_("Sim: edge-colouring games on the complete graph.", "sim") {
    app_.set_version_flag("--version", "sim " SIM_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer(
        "Examples:\n"
        "  sim play                              play the classic game against the computer\n"
        "  sim match scored --players hard,safe  ten rounds, then the standings\n"
        "  sim check my.toml                     validate a variant file\n"
        "  sim match --help                      a command's options and examples");
    add_logging(app_);

    command("play", play_command, "Play, showing every move.",
            {"sim play", "sim play reverse --players human,hard",
             "sim play scored --players human:name=Ada,human:name=Bo"});
    add_match_options();

    command("match", match_command, "Play a match, showing progress and the standings.",
            {"sim match scored --players hard,safe",
             "sim match --players alphabeta:depth=2,safe --rounds 1000 --out match.jsonl"});
    add_match_options();
    add_jobs();
    add_text("--shard", "I/N", options_.shard,
             "Play part I of N, for `sim report` to join; needs --seed");
    add_json();

    command("resume", resume_command, "Go on with a stopped match.",
            {"sim resume match.jsonl", "sim resume"});
    add_text("FILE", "", options_.record,
             "A record (default: the latest match that a person played without --out)");
    add_practice();
    add_plugin_dirs();
    add_jobs();
    add_json();

    command("report", report_command, "Standings from records, shards and sheets of results.",
            {"sim report match.jsonl --html report.html",
             "sim report class/*.jsonl paper.csv --csv standings.csv"});
    command_
        ->add_option("FILE", options_.files,
                     "Records, and results in CSV; players are merged by name")
        ->type_name("")
        ->required();
    add_text("--csv", "OUT", options_.csv, "Write the standings for a spreadsheet");
    add_text("--html", "OUT", options_.html, "Write a page with the standings, a plot and boards");
    add_plugin_dirs();
    add_json();

    command("replay", replay_command, "Check a record against its rule, and show it.",
            {"sim replay match.jsonl --round 3 --svg round.svg"});
    add_text("FILE", "", options_.record, "A record")->required();
    add_number("--round", options_.round, "Show only this round", 1, INT64_MAX);
    add_text("--svg", "OUT", options_.svg, "Draw the round (default: the first)");
    command_->add_flag("--review", options_.review,
                       "Mark the moves that gave away a better result");
    add_plugin_dirs();

    command("solve", solve_command, "The result under best play.",
            {"sim solve --length", "sim solve --moves \"1-2 3-4 1-3\" --each",
             "sim solve --dots 10 --memory 8G --checkpoint ten.jsonl"});
    add_variant();
    add_moves();
    command_->add_flag("--length", options_.length, "Also find how many moves the round lasts");
    command_->add_flag("--each", options_.each, "Also solve each move");
    add_jobs();
    add_text("--memory", "SIZE", options_.memory, "The most memory to use (default: 2G)");
    add_text("--checkpoint", "FILE", options_.checkpoint,
             "Keep results in a file, and go on from it");
    command_->add_flag("--generic", options_.generic,
                       "Use none of the rule's fast paths or symmetry");
    add_json();

    command("perft", perft_command, "Count the move sequences of a given length.",
            {"sim perft five-point --depth 8"});
    add_variant();
    add_number("--depth", options_.depth, "The number of moves", 0, 4096)->required();
    add_moves();
    add_json();

    command("check", check_command, "Validate a variant and print every setting in effect.",
            {"sim check my.toml", "sim check reverse > my.toml"});
    add_variant();
    add_players();
    add_json();

    command("list", list_command, "List the variants and components, or describe one.",
            {"sim list", "sim list alphabeta"});
    command_->add_option("NAME", options_.name, "A variant or component");
    add_plugin_dirs();
    add_json();

    CLI::App* plugin = app_.add_subcommand("plugin", "Start a plugin of your own, or check one.")
                           ->require_subcommand(1);
    plugin->footer(
        "Examples:\n  sim plugin new my-rule\n  sim plugin check my-rule/build/my-rule.so");
    command("new", plugin_new_command, "Start a plugin project, named after its folder.",
            {"sim plugin new my-rule", "sim plugin new my-bot --kind strategy"}, plugin);
    add_text("DIR", "", options_.name, "The folder to write")->required();
    add_text("--kind", "KIND", options_.kind, "rule (the default), strategy or format");

    command("check", plugin_check_command, "Run the conformance checks on a library.",
            {"sim plugin check my-rule/build/my-rule.so --set lives=3"}, plugin);
    add_text("LIBRARY", "", options_.name, "The plugin's path")->required();
    command_->add_option("--set", options_.settings, "Give a parameter another value")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    add_number("--time-limit", options_.time_limit,
               "Seconds after which one step counts as a hang (default: 20)", 1, 86400);
    add_plugin_dirs();
    add_json();

    command("bench", bench_command, "Measure the speed on one thread.", {"sim bench"});
    add_json();
  }

  std::optional<Options> parse(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::CallForVersion& version) {
      print(cat(version.what(), '\n'));
      return std::nullopt;
    } catch (const CLI::Success&) {
      options_.command = nullptr;
    } catch (const CLI::ParseError& error) {
      refuse(error);
    }
    if (options_.command != nullptr) return options_;
    print(app_.help());
    return std::nullopt;
  }

 private:
  [[noreturn]] void refuse(const CLI::ParseError& error) {
    const CLI::App* at = &app_;
    std::string path = "sim";
    for (; !at->get_subcommands().empty(); path += ' ' + at->get_name())
      at = at->get_subcommands()[0];
    std::vector<std::string> known;
    for (const CLI::App* inner : at->get_subcommands({})) known.push_back(inner->get_name());
    for (const CLI::Option* option : at->get_options()) known.push_back(option->get_name());
    const std::vector<std::string> extras = at->remaining();
    const std::string what =
        extras.empty() ? printable(error.what())
                       : cat("did not expect ", quote(extras[0]), suggestion(extras[0], known));
    throw BadInput(cat(path, ": ", what, "\nSee `", path, " --help`."));
  }

  void command(const char* name, int (*run)(const Options&), const char* summary,
               const std::vector<std::string>& examples, CLI::App* parent = nullptr) {
    command_ = (parent != nullptr ? parent : &app_)->add_subcommand(name, summary);
    command_->footer("Examples:\n  " + join(examples, "\n  "));
    command_->callback([this, run] { options_.command = run; });
    add_logging(*command_);
  }

  void add_logging(CLI::App& app) {
    app.add_flag("-v,--verbose", options_.verbose, "Log more")->group("Logging");
    app.add_flag("-q,--quiet", options_.quiet, "Log only errors")->group("Logging");
    app.add_option("--log", options_.log_file, "Also add the full log to a file")
        ->type_name("FILE")
        ->group("Logging");
  }

  template <class Text>
  CLI::Option* add_text(const char* name, const char* type, Text& to, const char* help) {
    return command_
        ->add_option_function<std::string>(
            name, [&to](const std::string& text) { to = text; }, help)
        ->type_name(type);
  }

  // CLI11's own conversion would read 010 as octal and wrap -1 around.
  template <class Number>
  CLI::Option* add_number(const char* name, Number& to, const char* help, std::int64_t min,
                          std::int64_t max) {
    const auto read = [=, &to](const std::string& text) {
      std::int64_t value = 0;
      const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
      if (error != std::errc() || end != text.data() + text.size() || value < min || value > max)
        throw BadInput(
            cat(name, ": must be a whole number from ", min, " to ", max, ", not ", quote(text)));
      to = value;
    };
    return command_->add_option_function<std::string>(name, read, help)->type_name("N");
  }

  void add_plugin_dirs() {
    command_
        ->add_option("--plugin-dir", options_.plugin_dirs,
                     "Also load the plugins in a folder (trusted native code)")
        ->type_name("DIR")
        ->allow_extra_args(false);
  }
  void add_variant() {
    add_text("VARIANT", "", options_.variant,
             "A name from `sim list`, or a TOML file (default: standard)");
    command_->add_option("--set", options_.settings, "Change a setting, as in rule.pattern=square")
        ->type_name("TABLE.KEY=VALUE")
        ->allow_extra_args(false);
    add_text("--dots", "N", options_.dots, "The number of dots, 3 to 32");
    add_plugin_dirs();
  }
  void add_players() {
    add_text("--players", "LIST", options_.players,
             "Strategies, as in human,alphabeta:depth=3:name=Max");
    add_text("--rounds", "N", options_.rounds, "The number of rounds");
  }
  void add_match_options() {
    add_variant();
    add_players();
    add_number("--seed", options_.seed, "The same seed plays the same match (default: drawn)", 0,
               INT64_MAX);
    add_text("--out", "FILE", options_.out, "Write the record to a file");
    command_->add_flag("--force", options_.force, "Let --out replace a file");
    add_practice();
  }
  void add_practice() {
    command_->add_flag("--practice", options_.practice, "Let people take moves back with undo");
  }
  void add_jobs() {
    add_number("--jobs", options_.jobs, "How many cores to use (default: all)", 1, 256);
  }
  void add_moves() {
    add_text("--moves", "MOVES", options_.moves, "Moves to make first, as in \"1-2 3-4\"");
  }
  void add_json() { command_->add_flag("--json", options_.json, "Print one JSON object"); }

  Options options_;
  CLI::App app_;
  CLI::App* command_ = nullptr;
};

}  // namespace

std::optional<Options> parse_arguments(int argc, char** argv) { return Parser().parse(argc, argv); }

}  // namespace sim
