// The files of shared libraries, and their code once it is loaded.
#pragma once

#include <cstdint>
#include <cstdio>
#include <string>

namespace sim {

inline constexpr const char* library_extension = ".so";

// Why the open file of `size` bytes must not be loaded, as in "is not a shared library"; or empty.
std::string library_fault(std::FILE* file, std::uint64_t size);
// Why the library that was asked for last could not be loaded.
std::string last_load_error();

}  // namespace sim
