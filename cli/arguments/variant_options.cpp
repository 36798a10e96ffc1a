#include "cli/arguments/variant_options.hpp"

#include <cstdlib>
#include <set>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "config/layers.hpp"
#include "config/overrides.hpp"
#include "host/loader.hpp"
#include "round/notation.hpp"

namespace sim {
namespace fs = std::filesystem;

fs::path data_folder() { return install_prefix() / "share" / "sim"; }

Catalog open_catalog(const Options& options) {
  Catalog catalog;
  catalog.load = load_library;
  catalog.add_shipped_variants(data_folder());
  const fs::path installed = install_prefix() / "lib" / "sim" / "plugins";
  load_folder(installed, catalog.registry);

  std::vector<std::string> folders = options.plugin_dirs;
  // An empty entry does not mean the working directory, as it would in PATH.
  if (const char* path = std::getenv("SIM_PLUGIN_PATH"))
    for (const std::string& folder : split(path, ":")) folders.push_back(folder);
  std::error_code ignored;
  std::set<fs::path> seen{fs::canonical(installed, ignored)};
  for (std::size_t i = 0; i < folders.size(); ++i) {
    const std::string& folder = folders[i];
    if (!fs::is_directory(folder, ignored)) {
      if (i < options.plugin_dirs.size())
        throw BadInput(cat("--plugin-dir: ", printable(folder), " is not a folder"));
      log(Level::warning, cat("SIM_PLUGIN_PATH: ", printable(folder), " is not a folder"));
    } else if (seen.insert(fs::canonical(folder, ignored)).second) {
      if (files_in(folder, ".so").empty() && !files_in(fs::path(folder) / "build", ".so").empty())
        log(Level::warning, cat(printable(folder), " holds no plugin; did you mean ",
                                quote((fs::path(folder) / "build").string()), '?'));
      load_folder(folder, catalog.registry);
      catalog.add_variants(folder, "added");
    }
  }
  return catalog;
}

Setup load_setup(const Options& options, Purpose purpose) {
  Catalog catalog = open_catalog(options);
  Problems problems;
  Layers layers(catalog, problems);
  layers.add_variant(options.variant.value_or(defaults::variant));
  if (options.players) layers.add(parse_players(*options.players));
  for (const std::string& setting : options.settings) layers.add(parse_setting(setting, "--set"));
  if (options.dots) layers.add(parse_setting("board.dots=" + *options.dots, "--dots"));
  if (options.rounds) layers.add(parse_setting("match.rounds=" + *options.rounds, "--rounds"));
  Setup setup = make_setup(layers.merged(), purpose, catalog, problems);
  for (const std::string& warning : problems.warnings()) log(Level::warning, warning);
  return setup;
}

void append_moves(const Options& options, Setup& setup) {
  Position position = setup.start();
  try {
    for (const Move move : play_moves(options.moves, position)) setup.opening.push_back(move);
  } catch (const BadInput& error) {
    throw BadInput(cat("--moves: ", error.what()));
  }
}

}  // namespace sim
