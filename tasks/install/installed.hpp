// The plugins and variants of an installation.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "config/catalog.hpp"

namespace sim {

// Those under `prefix`, then those of `dirs` and SIM_PLUGIN_PATH, then the user's own. Errors call
// `dirs` `option`.
Catalog installed_catalog(const std::filesystem::path& prefix, const std::vector<std::string>& dirs,
                          const char* option);

}  // namespace sim
