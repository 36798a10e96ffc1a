// From a tree of settings to a setup that is ready to play.
#pragma once

#include <cstdint>

#include "base/problems.hpp"
#include "config/catalog.hpp"
#include "round/setup.hpp"

namespace sim {

enum class Purpose : std::uint8_t {
  study,   // the board and the rule, for solving
  read,    // also the format and the players' names, for a record; no library is loaded by path
  resume,  // everything, for a record
  play     // everything
};

// Throws BadInput with every error found. The warnings, with those that `problems` had, are in the
// setup.
Setup make_setup(const Value& settings, Purpose purpose, Catalog& catalog, Problems& problems);

}  // namespace sim
