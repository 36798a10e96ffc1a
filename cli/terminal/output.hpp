// Results go to standard output; everything else goes to standard error.
#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace sim {

// Whoever was reading the output has stopped, so there is nobody to tell.
struct OutputClosed {};

// Throws OutputClosed or Failure.
void print(std::string_view text, std::FILE* stream = stdout);
// Some file systems report a failed write only now. Throws Failure.
void close_output();
// A line on standard error that is neither a result nor a warning.
void notice(std::string_view line);

// What a stream can show.
struct Style {
  bool fancy = false;  // colour and Unicode drawing; otherwise plain ASCII
  bool true_colour = false;
  int columns = 80;
  int rows = 1000;

  static Style of(std::FILE* stream);
  std::string paint(std::string_view text, std::uint32_t rgb, bool bold = false) const;
  std::string dim(std::string_view text) const;
};

// Lines up `rows`. `alignment` has an 'l' or an 'r' for each column.
std::string tabulate(const std::vector<std::vector<std::string>>& rows, std::string_view alignment);

// One word for a POSIX shell.
std::string shell_word(std::string_view text);

}  // namespace sim
