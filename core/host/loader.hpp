// Loads plugins. They are native code and run with all the user's rights.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "plugins/registry.hpp"

namespace sim {

// The components of the library at `path`. Throws BadInput, starting with the path, if the whole
// library is unusable; a single unusable component adds a line to `problems`.
std::vector<Part> load_library(const std::filesystem::path& path,
                               std::vector<std::string>& problems);

// Registers the components of every *.so in `folder`, and warns of those that it cannot use. A
// folder that `gives_way` leaves out in silence the names that are taken.
void load_folder(const std::filesystem::path& folder, Registry& registry, bool gives_way = false);

}  // namespace sim
