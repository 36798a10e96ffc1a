// Interrupts of this process. A signal that was ignored when it started, as under nohup, stays so.
#pragma once

#include <cstdint>

namespace sim {

// Thrown to unwind after Ctrl-C: exit status 130.
struct Interrupted {};

// From here on Ctrl-C ends the process with status 130, and a closed pipe or an overlong file is an
// error from write().
void handle_signals();

// From here on Ctrl-C, SIGTERM and SIGHUP only set a flag, and the work must watch it.
void defer_interrupts();
const volatile std::int32_t* interrupt_flag();
bool interrupted();
// For a forked child: from here on they end the process.
void die_of_interrupts();

// Without SA_RESTART among the `flags`, a read from the keyboard returns.
void set_handler(int signal, void (*handler)(int), int flags = 0);
// Lets handlers run after endless recursion.
void use_spare_stack();

}  // namespace sim
