// From the command line to a catalog and a checked match.
#pragma once

#include <filesystem>

#include "cli/arguments/options.hpp"
#include "config/make_setup.hpp"

namespace sim {

std::filesystem::path data_folder();

// The installed plugins and variants, then those of --plugin-dir and SIM_PLUGIN_PATH.
Catalog open_catalog(const Options& options);

// The variant with its overrides. It logs the warnings.
Setup load_setup(const Options& options, Purpose purpose);

// Adds --moves to the opening.
void append_moves(const Options& options, Setup& setup);

}  // namespace sim
