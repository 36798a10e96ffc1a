// As much of Unicode as names need, from utf8proc.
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
// The form in which people's names are compared: trimmed, with single spaces and plain apostrophes,
// and under Unicode's NFKC_Casefold. Accents still count.
std::string caseless(std::string_view text);

// "José" becomes "Jose".
std::string without_accents(const std::string& text);

}  // namespace sim
