#include "cli/terminal/standings.hpp"

#include "base/log.hpp"
#include "base/text.hpp"
#include "cli/terminal/output.hpp"
#include "view/wording.hpp"

namespace sim {

void print_standings(const Standings& standings, bool json) {
  for (const std::string& caution : standings_cautions(standings)) log(Level::warning, caution);
  if (json) return print(to_json(standings.describe()) + '\n');
  const std::vector<std::vector<std::string>> rows = standings_table(standings);
  print(cat(tabulate(rows, "rl" + std::string(rows[0].size() - 2, 'r')), '\n',
            join(standings_summary(standings), "\n"), '\n'));
}

}  // namespace sim
