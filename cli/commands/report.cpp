#include "base/files.hpp"
#include "cli/arguments/plugin_options.hpp"
#include "cli/commands/commands.hpp"
#include "cli/terminal/standings.hpp"
#include "config/describe.hpp"
#include "report/csv.hpp"
#include "report/gather.hpp"
#include "report/html.hpp"

namespace sim {
namespace {

struct ReportCommand : Command {
  PluginOptions plugins;
  std::vector<std::string> files;
  std::string encoding;
  std::optional<std::string> csv;
  std::optional<std::string> html;
  bool json = false;

  About about() const override {
    return {"report",
            "Standings from records, shards and sheets of results.",
            {"sim report match.jsonl --html report.html",
             "sim report class/*.jsonl paper.csv --csv standings.csv"}};
  }

  void declare(Options& options) override {
    options.texts("FILE", "", files, "Records, and results in CSV; players are merged by name")
        .required()
        .input();
    options.text("--csv", "OUT", csv, "Write the standings for a spreadsheet").output(".csv");
    options.text("--html", "OUT", html, "Write a page with the standings, a plot and boards")
        .output(".html");
    options.encoding(encoding);
    plugins.declare(options);
    options.json(json);
  }

  int run() override {
    Catalog catalog = plugins.open_catalog();
    const Report report = gather(files, encoding, watched_setups(catalog, Purpose::read));
    if (csv) write_text(*csv, standings_csv(*report.standings));
    if (html) write_text(*html, report_html(report, report.setup ? rules_of(*report.setup) : ""));
    print_standings(*report.standings, json);
    return report.standings->no_verdict.empty() ? 0 : 1;
  }
};

}  // namespace

std::unique_ptr<Command> report_command() { return std::make_unique<ReportCommand>(); }

}  // namespace sim
