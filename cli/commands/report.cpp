#include "base/files.hpp"
#include "cli/arguments/variant_options.hpp"
#include "cli/terminal/standings.hpp"
#include "config/recorded_setup.hpp"
#include "report/csv.hpp"
#include "report/gather.hpp"
#include "report/html.hpp"

namespace sim {

int report_command(const Options& options) {
  Catalog catalog = open_catalog(options);
  const Report report = gather(options.files, "", recorded_setups(catalog, Purpose::read));
  if (options.csv) write_text(*options.csv, standings_csv(*report.standings));
  if (options.html) write_text(*options.html, report_html(report));
  print_standings(*report.standings, options.json);
  return 0;
}

}  // namespace sim
