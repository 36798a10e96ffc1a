// What is checked of the files that a command line names, before any is written.
#pragma once

#include <string>
#include <vector>

#include "cli/arguments/command.hpp"

namespace sim {

struct NamedFile {
  Option option;
  std::string path;
};

// Throws BadInput if a report, a picture or the log would be written over results, a variant file,
// an input, or each other.
void refuse_overwrites(const std::vector<NamedFile>& files);

// Warns of a name such as p.png for a file that will hold SVG.
void warn_of_misleading_names(const std::vector<NamedFile>& files);

}  // namespace sim
