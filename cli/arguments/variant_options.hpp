// The options that pick a variant and change it.
#pragma once

#include <optional>

#include "cli/arguments/plugin_options.hpp"

namespace sim {

struct VariantOptions {
  PluginOptions plugins;
  std::string name = defaults::variant;
  std::string encoding;
  std::vector<std::string> settings;
  std::optional<std::string> dots;
  std::optional<std::string> players;
  std::optional<std::string> rounds;
  std::string moves;

  // With Purpose::study that includes --moves, and with Purpose::play the players and the rounds.
  void declare(Options& options, Purpose purpose);
  // The variant with its overrides, and --moves added to its opening. It logs the warnings.
  Setup load(Purpose purpose) const;
};

}  // namespace sim
