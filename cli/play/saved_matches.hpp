// Where a match with a person in it is saved when no --out is given.
#pragma once

#include <filesystem>

namespace sim {

// These throw BadInput.
std::filesystem::path new_saved_match();
std::filesystem::path latest_saved_match();
// The latest that was left in the middle of a round; empty if none was.
std::filesystem::path latest_stopped_match();

}  // namespace sim
