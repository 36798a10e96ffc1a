// --names, and the options that overrule how its list is read.
#pragma once

#include <optional>

#include "cli/arguments/command.hpp"
#include "sheets/class_list.hpp"

namespace sim {

struct NameOptions {
  std::optional<std::string> file;
  ListChoices choices;

  // Returns --names.
  Option& declare(Options& options, const char* help);
  // Nothing without --names. It warns, once, of the rows that it leaves out. Throws BadInput.
  const std::optional<NameList>& read(const std::string& encoding);

 private:
  std::optional<NameList> list_;
};

}  // namespace sim
