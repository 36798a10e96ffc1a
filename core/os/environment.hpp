// What the user has set up: variables, folders, and programs on the PATH.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sim {

// Empty if it is not set.
std::string environment(const char* name);
// The entries of a variable such as PATH, without the empty ones.
std::vector<std::string> folders_in(const char* variable);

// Where this user's programs keep their history, and what was installed into them. Empty if the
// user has no home.
std::filesystem::path user_state_folder();
std::filesystem::path user_data_folder();

// The program that a shell would run by this name; empty if there is none.
std::filesystem::path find_program(const std::string& name);
// Runs a program with its arguments, and says whether it succeeded. Throws std::system_error.
bool run_to_success(std::vector<std::string> words);

}  // namespace sim
