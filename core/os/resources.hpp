// What this process may use, which in a container or a job queue is less than the machine has.
#pragma once

#include <filesystem>

namespace sim {

inline constexpr int max_jobs = 256;

// `root` holds the system's proc and sys.
int usable_cores(const std::filesystem::path& root = "/");
double usable_memory(const std::filesystem::path& root = "/");  // in bytes

// Raises the limit on open files as far as the system allows.
void allow_many_open_files();

}  // namespace sim
