// One run of the solver, as `sim solve` asks for it.
#pragma once

#include <optional>
#include <string>

#include "round/setup.hpp"

namespace sim {

struct SolveRequest {
  bool length = false;
  bool each = false;
  bool line = false;
  bool generic = false;
  int jobs = 1;
  std::size_t table_bytes = 0;
  std::optional<double> seconds;
  std::optional<std::string> checkpoint;
};

// As --json prints it, with null for what the time did not reach. Throws Interrupted.
Value answer(const Setup& setup, const SolveRequest& request);

}  // namespace sim
