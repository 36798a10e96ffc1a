#pragma once

#include <string>

#include "cli/report/gather.hpp"

namespace sim {

// One page that needs no other file, and has no script.
std::string report_html(const Report& report);

}  // namespace sim
