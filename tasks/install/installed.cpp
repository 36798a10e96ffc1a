#include "install/installed.hpp"

#include <set>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "host/installation.hpp"
#include "host/loader.hpp"
#include "install/user_plugins.hpp"
#include "os/environment.hpp"
#include "os/library.hpp"

namespace sim {
namespace fs = std::filesystem;

Catalog installed_catalog(const fs::path& prefix, const std::vector<std::string>& dirs,
                          const char* option) {
  Catalog catalog;
  catalog.load = load_library;
  catalog.add_shipped_variants(data_folder(prefix));
  const fs::path installed = plugin_folder(prefix);
  load_folder(installed, catalog.registry);

  std::vector<std::string> folders = dirs;
  for (const std::string& folder : folders_in("SIM_PLUGIN_PATH")) folders.push_back(folder);
  std::error_code ignored;
  std::set<fs::path> seen{fs::canonical(installed, ignored)};
  for (std::size_t i = 0; i < folders.size(); ++i) {
    const std::string& folder = folders[i];
    if (!fs::is_directory(folder, ignored)) {
      if (i < dirs.size()) throw BadInput(cat(option, ": ", printable(folder), " is not a folder"));
      log(Level::warning, cat("SIM_PLUGIN_PATH: ", printable(folder), " is not a folder"));
    } else if (seen.insert(fs::canonical(folder, ignored)).second) {
      if (files_in(folder, library_extension).empty() &&
          !files_in(fs::path(folder) / "build", library_extension).empty())
        log(Level::warning, cat(printable(folder), " holds no plugin; did you mean ",
                                quote((fs::path(folder) / "build").string()), '?'));
      load_folder(folder, catalog.registry, Origin::added);
      catalog.add_variants(folder, "added");
    }
  }
  // Last, so that an author's newer build takes the place of the one that was installed.
  if (const fs::path own = user_plugin_folder();
      !own.empty() && !seen.contains(fs::canonical(own, ignored))) {
    load_folder(own, catalog.registry, Origin::installed);
    catalog.add_variants(own, "added");
  }
  return catalog;
}

}  // namespace sim
