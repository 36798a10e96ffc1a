#include "cli/report/csv.hpp"
#include "cli/report/gather.hpp"
#include "cli/report/html.hpp"
#include "cli/setup.hpp"
#include "cli/terminal/standings.hpp"
#include "engine/files.hpp"

namespace sim {

int report_command(const Options& options) {
  Catalog catalog = open_catalog(options);
  const Report report = gather(options.files, catalog);
  if (options.csv) write_text(*options.csv, standings_csv(report.standings));
  if (options.html) write_text(*options.html, report_html(report));
  print_standings(report.standings, options.json);
  return 0;
}

}  // namespace sim
