#include "os/environment.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <sstream>
#include <system_error>

namespace sim {
namespace {

// The XDG specification has a relative path ignored.
std::filesystem::path user_folder(const char* variable, const char* in_home) {
  if (const std::string given = environment(variable); given.starts_with('/')) return given;
  const std::filesystem::path home = environment("HOME");
  return home.empty() ? home : home / in_home;
}

}  // namespace

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::vector<std::string> folders_in(const char* variable) {
  std::vector<std::string> folders;
  std::istringstream list(environment(variable));
  for (std::string folder; std::getline(list, folder, ':');)
    if (!folder.empty()) folders.push_back(folder);
  return folders;
}

std::filesystem::path user_state_folder() { return user_folder("XDG_STATE_HOME", ".local/state"); }
std::filesystem::path user_data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }

std::filesystem::path find_program(const std::string& name) {
  for (const std::string& folder : folders_in("PATH"))
    if (std::filesystem::path path = std::filesystem::path(folder) / name;
        access(path.c_str(), X_OK) == 0)
      return path;
  return {};
}

bool run_to_success(std::vector<std::string> words) {
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  pid_t child = 0;
  int status = 1;
  if (const int error =
          posix_spawnp(&child, arguments[0], nullptr, nullptr, arguments.data(), environ))
    throw std::system_error(error, std::generic_category(), words[0] + " could not be started");
  return waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace sim
