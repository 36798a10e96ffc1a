#include "cli/arguments/plugin_options.hpp"

#include "host/installation.hpp"
#include "host/watchdog.hpp"
#include "install/installed.hpp"

namespace sim {
namespace fs = std::filesystem;

void PluginOptions::declare(Options& options) {
  options.texts("--plugin-dir", "DIR", dirs,
                "Also load the plugins in a folder (trusted native code)");
}

Catalog PluginOptions::open_catalog() const {
  stop_plugins_that_hang(Setup().patience());  // until a variant gives its own
  return installed_catalog(install_prefix(), dirs, "--plugin-dir");
}

SetupMaker watched_setups(Catalog& catalog, Purpose purpose) {
  return [make = recorded_setups(catalog, purpose)](const Header& header, const fs::path& path) {
    Setup setup = make(header, path);
    stop_plugins_that_hang(setup.patience());
    return setup;
  };
}

}  // namespace sim
