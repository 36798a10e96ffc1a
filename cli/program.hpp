// What every main() does around its commands.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "cli/arguments/command.hpp"

namespace sim {

struct Exit {
  int status;
  std::string error{};  // for the log
};

// One that is `silent` has no log, and prints no warning or progress.
Exit run_program(int argc, char** argv, std::span<const std::unique_ptr<Command>> commands,
                 bool silent = false);

}  // namespace sim
