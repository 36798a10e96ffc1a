#pragma once

#include <string>
#include <vector>

#include "view/analysis.hpp"

namespace sim {

// One self-contained page. `summary`, if it has rows, is a table that compares the analyses.
// `longer` is the command to show beside each that needs more time.
std::string analysis_html(const std::vector<Analysis>& analyses,
                          const std::vector<std::vector<std::string>>& summary,
                          const std::string& longer);

}  // namespace sim
