// Plays and solves a variant for as long as it is given.
#pragma once

#include "config/catalog.hpp"
#include "view/analysis.hpp"

namespace sim {

struct Effort {
  double seconds;
  std::uint64_t seed;
  int jobs;
};

// `setup` needs only its board and rule. Throws Failure or Interrupted.
Analysis survey(const Setup& setup, Catalog& catalog, const Effort& effort);

}  // namespace sim
