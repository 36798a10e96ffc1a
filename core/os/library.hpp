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

// Marks the whole library that holds the function at `address`.
void note_foreign_code(const void* address);
// For the handler of a crash: whether the calls that led to it pass through a marked library, or
// through no known code at all. It may itself crash on a damaged stack.
bool crashed_in_foreign_code();

}  // namespace sim
