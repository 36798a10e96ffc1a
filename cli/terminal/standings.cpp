#include "cli/terminal/standings.hpp"

#include "base/log.hpp"
#include "base/text.hpp"
#include "cli/terminal/output.hpp"
#include "view/wording.hpp"

namespace sim {

std::string standings_text(const Standings& standings, Columns columns) {
  const std::vector<std::vector<std::string>> rows = standings_table(standings, columns);
  return tabulate(rows, "rl" + std::string(rows[0].size() - 2, 'r'));
}

void print_standings(const Standings& standings, bool json) {
  for (const std::string& caution : standings_cautions(standings)) log(Level::warning, caution);
  if (json) return print(to_json(standings.describe()) + '\n');
  std::vector<std::string> lines = standings_summary(standings);
  if (const std::string outcome = outcome_of(standings); !outcome.empty()) lines.push_back(outcome);
  print(cat(standings_text(standings, Columns::all), '\n', join(lines, "\n"), '\n'));
}

}  // namespace sim
