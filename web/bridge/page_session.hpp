// What the engine keeps for the page from one call to the next.
#pragma once

#include <memory>

#include "bridge/page_match.hpp"
#include "config/catalog.hpp"

namespace sim {

struct PageSession {
  Catalog catalog;
  std::unique_ptr<PageMatch> playing{};
  std::unique_ptr<PageMatch> viewing{};

  // Throws BadInput or Failure, and then leaves the match as it was.
  Value answer(const Value& request);
};

}  // namespace sim
