#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/arguments/event_options.hpp"
#include "cli/arguments/sheet_output.hpp"
#include "cli/commands/commands.hpp"
#include "cli/terminal/output.hpp"
#include "config/describe.hpp"
#include "report/stage_plan.hpp"
#include "round/seeds.hpp"

namespace sim {
namespace {

std::string plan_in_words(const StagePlan& plan) {
  std::vector<std::vector<std::string>> rows{{"Table", "Starts", "Against"}};
  for (const StagePlan::Table& table : plan.tables) {
    const std::vector<std::string>& names = table.rounds[0];
    rows.push_back({cat(rows.size()), names[0], join({names.begin() + 1, names.end()}, ", then ")});
  }
  std::string text = cat("Stage ", plan.stage, '\n', tabulate(rows, "rll"));
  for (const std::string& note : plan.notes()) text += note + '\n';
  return text;
}

void require_whole_stages(const Report& report) {
  if (!report.unplayed.empty())
    throw BadInput(cat(counted(report.unplayed.size(), "round"),
                       " with no result yet: ", rows_in_words(report.unplayed),
                       "; fill in the winners, or pair without them with --force"));
  std::vector<bool> is_given(report.stages.count());
  for (const sim_table& table : report.stages.tables()) is_given[table.stage] = true;
  if (const auto missing = std::find(is_given.begin(), is_given.end(), false);
      missing != is_given.end())
    throw BadInput(cat(
        "stage ", missing - is_given.begin() + 1,
        " is missing; give the sheets of all the stages so far, or pair without it with --force"));
}

struct PairCommand : Command {
  EventOptions event{true};
  std::vector<std::string> absent;
  std::uint64_t seed = 1;
  SheetOutput out;
  std::optional<std::string> html;
  bool force = false;
  bool json = false;

  About about() const override {
    return {"pair",
            "Give the next stage of an event that is played on paper.",
            {"sim pair --names class.csv --out stage1.csv --html stage1.html",
             "sim pair stage1.csv --names class.csv --absent Bo --out stage2.csv",
             "sim pair --names class.csv --set match.plugin=knockout"}};
  }

  void declare(Options& options) override {
    event.declare(options);
    options.texts("--absent", "NAME", absent, "Leave a player out of this stage");
    options.number("--seed", seed, "Another seed draws other lots (default: 1)", 0, INT64_MAX);
    out.declare(options, "--out", "Write the sheet to fill in; - is standard output")
        .output(".csv");
    options.text("--html", "OUT", html, "Write a page to print or project").output(".html");
    options.flag("--force", force, "Pair even though results are missing");
    options.json(json);
  }

  int run() override {
    out.check(json);
    const Report report = event.gather_results();
    const FormatInstance& format = *report.setup->format;
    if (!format.has_stages())
      throw BadInput(
          format.part().label +
          " has no stages; choose another, as in --set match.plugin=" + defaults::paper_format);
    if (!force) require_whole_stages(report);
    const std::vector<std::uint8_t> is_absent = absences(*report.standings);
    const std::vector<sim_table> tables =
        report.stages.next(format, seeds::of_format(seed), is_absent);
    if (tables.empty()) throw BadInput(why_nothing_is_left(report));

    const StagePlan plan(report, tables, is_absent, seeds::of_format(seed));
    out.write(plan.sheet());
    if (html) write_text(*html, plan.html(report, rules_of(*report.setup)));
    if (!out.takes_standard_output())
      print(json ? to_json(plan.describe()) + '\n' : plan_in_words(plan));
    return 0;
  }

  // A first name will do, where it fits just one player.
  std::vector<std::uint8_t> absences(const Standings& standings) const {
    NameList names;
    for (const Standing& standing : standings.players) names.add(standing.name);
    std::vector<std::uint8_t> flags(names.all().size());
    for (const std::string& name : absent) {
      std::vector<std::string> fitting;
      for (const std::string& whole : names.all())
        if (cat(' ', caseless(whole), ' ').find(cat(' ', caseless(name), ' ')) != std::string::npos)
          fitting.push_back(whole);
      try {
        if (fitting.size() > 1 && !names.find(name))
          throw BadInput(cat(quote(name), " could be ", listed(fitting)));
        flags[names.require(fitting.size() == 1 ? fitting[0] : name)] = 1;
      } catch (const BadInput& error) {
        throw BadInput(cat("--absent: ", error.what()));
      }
    }
    return flags;
  }

  std::string why_nothing_is_left(const Report& report) const {
    const FormatInstance& format = *report.setup->format;
    if (!absent.empty() && !report.stages.next(format, seed).empty())
      return "--absent: this leaves nobody to pair";
    const std::uint32_t stages = report.stages.count();
    return cat("the event is over after ", counted(stages, "stage"),
               ", and `sim report` gives its standings",
               format.part().param("stages") != nullptr
                   ? cat("; for more stages, raise the key `stages`, as in --set match.stages=",
                         stages + 1)
                   : "");
  }
};

}  // namespace

std::unique_ptr<Command> pair_command() { return std::make_unique<PairCommand>(); }

}  // namespace sim
