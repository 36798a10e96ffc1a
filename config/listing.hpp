// What a catalog holds, as data.
#pragma once

#include <string>

#include "config/catalog.hpp"

namespace sim {

// A component and its parameters.
Value described(const Part& part);

// {"variants": [...], "components": [...]}: all, or those called `name`.
Value listing(const Catalog& catalog, const std::string& name = "");

}  // namespace sim
