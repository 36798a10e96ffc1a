// Pages and pictures are made from the Mustache templates in templates/.
#pragma once

#include <functional>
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

  // A part of a page that is too large to pass through as data. It goes where the template has the
  // comment <!--name-->, which users' text can never look like.
  struct Slot {
    const char* name;
    std::function<void(std::string& page)> append;
  };
  // The slots are in the order of the template, which may leave some out.
  std::string render(const Value& data, std::initializer_list<Slot> slots) const;

 private:
  struct Parsed;
  std::unique_ptr<Parsed> parsed_;
};

// A self-contained page around a `body` that a template has rendered.
std::string html_page(const std::string& title, std::string body);

}  // namespace sim
