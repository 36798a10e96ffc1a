// What a catalog holds, as data.
#pragma once

#include <string>

#include "config/catalog.hpp"

namespace sim {

// {"variants": [...], "components": [...]}: all, or those called `name`.
Value listing(const Catalog& catalog, const std::string& name = "");

}  // namespace sim
