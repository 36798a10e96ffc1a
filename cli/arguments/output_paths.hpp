#pragma once

#include "cli/arguments/options.hpp"

namespace sim {

// Throws BadInput if a report, a picture or the log would be written over results, a variant file,
// an input, or each other.
void refuse_overwrites(const Options& options);

}  // namespace sim
