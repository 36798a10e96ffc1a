// What is wrong, as web/page/engine/problems.ts declares it.
#pragma once

#include <exception>
#include <vector>

#include "base/problems.hpp"

namespace sim {

// Where the page's own variant files lie.
inline constexpr const char* shipped_files = "/sim";

Value view_of(const std::vector<Problem>& problems);
// An error of which nothing more is known is one problem, with just a message.
Value problems_of(const std::exception& error);

}  // namespace sim
