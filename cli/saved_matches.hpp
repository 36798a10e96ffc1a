// Where a match with a person in it is saved when no --out is given.
#pragma once

#include <filesystem>

namespace sim {

// These throw BadInput.
std::filesystem::path new_saved_match();
std::filesystem::path latest_saved_match();

}  // namespace sim
