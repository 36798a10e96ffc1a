#include "cli/arguments/variant_options.hpp"
#include "cli/terminal/output.hpp"
#include "config/describe.hpp"

namespace sim {

int check_command(const Options& options) {
  const Match match = load_match(options, Purpose::play);
  print(options.json ? to_json(settings_of(match)) + '\n' : toml_of(match));
  return 0;
}

}  // namespace sim
