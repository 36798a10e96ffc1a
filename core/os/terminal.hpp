// The standard streams, and the terminal behind them.
#pragma once

#include <cstdio>
#include <optional>

namespace sim {

// Fills the place of a closed standard stream, which the next file to be opened would else take,
// and with it all that is printed. Using such a stream still fails.
void hold_standard_streams();

// Whether all that was written to standard output has arrived. If not, errno says why.
bool output_has_arrived();

bool is_terminal(std::FILE* stream);

struct TerminalSize {
  int columns;
  int rows;
};
std::optional<TerminalSize> terminal_size(std::FILE* stream);

}  // namespace sim
