// Where an installation keeps its parts. They are found from the running program, so it can move.
#pragma once

#include <filesystem>

namespace sim {

std::filesystem::path program_path();
std::filesystem::path install_prefix();
std::filesystem::path plugin_folder(const std::filesystem::path& prefix);
std::filesystem::path data_folder(const std::filesystem::path& prefix);
std::filesystem::path include_folder(const std::filesystem::path& prefix);

}  // namespace sim
