// `sim solve --batch`: a position on each line in, a line of JSON for each out.
#pragma once

#include <string>

#include "solve/solving.hpp"

namespace sim {

// `file` is "-" for standard input. Returns whether every line was a position.
bool solve_batch(const std::string& file, const std::string& encoding, const Setup& setup,
                 Solving& solving, const SolveQuestions& asked);

}  // namespace sim
