// Interrupts and crashes of this process.
#pragma once

#include <cstdint>
#include <string>

namespace sim {

// Thrown to unwind after Ctrl-C: exit status 130.
struct Interrupted {};

// From here on Ctrl-C ends the process with status 130, a crash names the Suspect and ends it with
// status 1, and a closed pipe or an overlong file is an error from write().
void handle_signals();

// From here on Ctrl-C, SIGTERM and SIGHUP only set the returned flag, and the work must watch it.
const volatile std::int32_t* defer_interrupts();
bool interrupted();

// For a forked child: it takes no interrupts, crashes plainly, leads a process group, and takes
// that group with it when its parent dies. It reads nothing, and prints to standard error.
void become_child(int parent);

// "crashed (Segmentation fault)" or "exited with status 3", from a status of waitpid().
std::string describe_end(int status);

}  // namespace sim
