// As much of Unicode as names and hand-saved files need. The page has no ICU and no locale.
#pragma once

#include <string>
#include <string_view>

namespace sim {

inline constexpr char32_t invalid_code = 0xFFFFFFFF;

// Removes the first character of `text`, or one byte that starts none.
char32_t take_code(std::string_view& text);
void append_code(std::string& text, char32_t code);
// Control characters, and those that reorder or break a line of text.
bool is_control(char32_t code);

// Columns in a terminal.
int display_width(std::string_view text);
// The form in which people's names are compared: trimmed, with single spaces, in lower case
// (Latin, Greek and Cyrillic), and with the common accents composed.
std::string caseless(std::string_view text);
// A file's bytes as UTF-8 without a BOM and with LF line ends. It reads UTF-8, UTF-16 and, failing
// those, Windows-1252.
std::string decode_text(std::string_view bytes);

}  // namespace sim
