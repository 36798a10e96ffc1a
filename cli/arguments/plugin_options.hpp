// Where a command finds its plugins and variants.
#pragma once

#include <string>
#include <vector>

#include "cli/arguments/command.hpp"
#include "config/recorded_setup.hpp"

namespace sim {

struct PluginOptions {
  std::vector<std::string> dirs;

  void declare(Options& options);
  // The installed plugins and variants, then those of --plugin-dir and SIM_PLUGIN_PATH.
  Catalog open_catalog() const;
};

// recorded_setups(), after which the plugins are watched for hangs.
SetupMaker watched_setups(Catalog& catalog, Purpose purpose);

}  // namespace sim
