// Values held against a parameter's declaration.
#pragma once

#include <string>

#include "base/problems.hpp"
#include "plugins/registry.hpp"

namespace sim {

// `given` in the form that Instance takes. Throws BadInput with what is wrong and the likely fix.
// Relative paths start from `folder`.
Value checked_value(const sim_param& param, const Value& given, int dots,
                    const std::string& folder);

// The default, and a checked value, as a file would give them.
Value initial_value(const sim_param& param);
Value written_value(const sim_param& param, const Value& checked);

// "a whole number from 1 to 64".
std::string expectation(const sim_param& param);

}  // namespace sim
