// What the page's forms offer.
#pragma once

#include "config/catalog.hpp"

namespace sim {

// The Listing of web/page/engine/listing.ts.
Value offerings(Catalog& catalog);

}  // namespace sim
