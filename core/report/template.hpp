// Pages and pictures are made from the Mustache templates in templates/.
#pragma once

#include <memory>
#include <string>

#include "base/value.hpp"

namespace sim {

class Template {
 public:
  explicit Template(const char* source);
  ~Template();

  // {{name}} is always escaped. {{{name}}} is only for what another template has rendered.
  // Reals get one decimal, and null is false.
  std::string render(const Value& data) const;

 private:
  struct Parsed;
  std::unique_ptr<Parsed> parsed_;
};

// A self-contained page around a `body` that a template has rendered.
std::string html_page(const std::string& title, const std::string& body);

}  // namespace sim
