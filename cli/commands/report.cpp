#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/arguments/event_options.hpp"
#include "cli/arguments/sheet_output.hpp"
#include "cli/commands/commands.hpp"
#include "cli/terminal/standings.hpp"
#include "config/describe.hpp"
#include "report/html.hpp"
#include "sheets/csv.hpp"

namespace sim {
namespace {

struct ReportCommand : Command {
  EventOptions event{false};
  SheetOutput csv;
  std::optional<std::string> html;
  bool json = false;

  About about() const override {
    return {"report",
            "Standings from records, shards and sheets of results.",
            {"sim report match.jsonl --html report.html",
             "sim report class/*.jsonl paper.csv --csv standings.csv",
             "sim report stage*.csv --names class.csv --set match.plugin=swiss"}};
  }

  void declare(Options& options) override {
    event.declare(options);
    csv.declare(options, "--csv", "Write the standings for a spreadsheet; - is standard output")
        .output(".csv");
    options.text("--html", "OUT", html, "Write a page with the standings, stages, plots and boards")
        .output(".html");
    options.json(json);
  }

  int run() override {
    csv.check(json);
    const Report report = event.gather_results();
    if (!report.unplayed.empty())
      log(Level::warning, cat(counted(report.unplayed.size(), "round"),
                              " with no result yet: ", rows_in_words(report.unplayed)));
    csv.write(standings_sheet(*report.standings));
    // The game of an event on paper is known only as far as the user has bothered to say.
    if (html)
      write_text(*html, report_html(report, report.standings->seed ? rules_of(*report.setup) : ""));
    if (!csv.takes_standard_output()) print_standings(*report.standings, json);
    return report.standings->no_verdict.empty() ? 0 : 1;
  }
};

}  // namespace

std::unique_ptr<Command> report_command() { return std::make_unique<ReportCommand>(); }

}  // namespace sim
