#include "cli/arguments/variant_options.hpp"
#include "cli/terminal/output.hpp"
#include "config/describe.hpp"

namespace sim {

int check_command(const Options& options) {
  const Setup setup = load_setup(options, Purpose::play);
  print(options.json ? to_json(settings_of(setup)) + '\n' : toml_of(setup));
  return 0;
}

}  // namespace sim
