#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/arguments/event_options.hpp"
#include "cli/arguments/logging.hpp"
#include "cli/arguments/sheet_output.hpp"
#include "cli/commands/commands.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/progress.hpp"
#include "cli/terminal/standings.hpp"
#include "config/describe.hpp"
#include "event/file.hpp"
#include "report/html.hpp"
#include "report/season.hpp"
#include "sheets/csv.hpp"

namespace sim {
namespace {

struct ReportCommand : Command {
  EventOptions event{false};
  SheetOutput csv;
  std::optional<std::string> html;
  std::optional<std::string> title;
  std::optional<std::string> order;
  bool json = false;

  About about() const override {
    return {"report",
            "Standings from events, records, shards and sheets of results.",
            {"sim report cup.json --html cup.html",
             "sim report week*.json --title \"Chess club\" --order rating --html season.html",
             "sim report class/*.jsonl paper.csv --csv standings.csv",
             "sim report stage*.csv --names class.csv --set match.plugin=swiss"}};
  }

  void declare(Options& options) override {
    event.declare(options);
    csv.declare(options, "--csv", "Write the standings for a spreadsheet; - is standard output")
        .output(".csv");
    options.text("--html", "OUT", html, "Write a page with the standings, stages, plots and boards")
        .output(".html");
    options.text("--title", "TEXT", title, "The heading of the report");
    options.text("--order", "BY", order, "Place the players by points (the default) or rating");
    options.json(json);
  }

  Report gathered() {
    if (order && *order != "points" && *order != "rating")
      throw BadInput("--order: must be points or rating, not " + quote(*order));
    const Sources sources = event.sources();
    const ReadingProgress progress(!is_quiet());
    Report report =
        gather_season(sources, order == "rating" ? SeasonOrder::rating : SeasonOrder::points,
                      title || order || events::is_event_file(sources.files.back()));
    report.title = title.value_or(report.title);
    return report;
  }

  void show(const Report& report) const {
    if (json) {
      for (const std::string& caution : standings_cautions(*report.standings))
        log(Level::warning, caution);
      Value all = describe(report);
      if (title) all.set("title", *title);
      return print(to_json(all) + '\n');
    }
    if (title) print(printable(*title) + "\n\n");
    if (report.sections.size() > 1) {
      for (const Report::Section& section : report.sections)
        print(
            cat(section.heading, '\n', standings_text(*section.standings, Columns::results), '\n'));
      print("The whole event\n");
    }
    print_standings(*report.standings, false);
    for (const std::string& note : report.notes) print(note + '\n');
  }

  int run() override {
    csv.check(json);
    const Report report = gathered();
    if (!report.unplayed.empty())
      log(Level::warning, cat(counted(report.unplayed.size(), "round"),
                              " with no result yet: ", rows_in_words(report.unplayed)));
    csv.write(standings_sheet(*report.standings));
    if (html)
      write_text(*html, report_html(report, report.knows_game ? rules_of(*report.setup) : ""));
    if (!csv.takes_standard_output()) show(report);
    return report.standings->no_verdict.empty() ? 0 : 1;
  }
};

}  // namespace

std::unique_ptr<Command> report_command() { return std::make_unique<ReportCommand>(); }

}  // namespace sim
