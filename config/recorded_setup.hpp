// From a record's header back to its setup.
#pragma once

#include "config/make_setup.hpp"
#include "match/record_reader.hpp"

namespace sim {

// Only with Purpose::resume may a record have a library loaded, or its strategies created.
SetupMaker recorded_setups(Catalog& catalog, Purpose purpose);

}  // namespace sim
