#pragma once

#include <optional>
#include <string>

#include "cli/arguments/command.hpp"

namespace sim {

struct Logging {
  int verbosity = 0;
  bool quiet = false;
  std::optional<std::string> file;

  void declare(Options& options);
  // From here on, log() goes where these say.
  void start() const;
};

// Whether -q was given, which silences progress and advice too.
bool is_quiet();

}  // namespace sim
