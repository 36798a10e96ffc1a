// Answers the page's requests. web/page/engine/types.ts lists them.
#pragma once

#include <memory>
#include <optional>

#include "bridge/page_match.hpp"
#include "config/recorded_setup.hpp"

namespace sim {

class PageSession {
 public:
  explicit PageSession(Catalog catalog) : catalog_(std::move(catalog)) {}

  // Throws BadInput or Failure, and then leaves the match as it was.
  Value answer(const Value& request);

 private:
  Value about_setups(const std::string& call, const Value& request);
  Value about_position(const std::string& call, const Value& request);
  Value about_class(const std::string& call, const Value& request);
  Value about_match(const std::string& call, const Value& request);
  std::unique_ptr<PageMatch> open(const Value& request, Purpose purpose);
  Value show(const Value& request);
  void act(const std::string& call, const Value& request);

  Catalog catalog_;
  std::unique_ptr<PageMatch> playing_;
  std::unique_ptr<PageMatch> viewing_;
};

}  // namespace sim
