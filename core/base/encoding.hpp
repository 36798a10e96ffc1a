// Bytes to text, through iconv.
#pragma once

#include <string>
#include <string_view>

namespace sim {

bool is_encoding(const std::string& name);

struct Decoded {
  std::string text;  // UTF-8, without a byte order mark and with LF line ends
  // The first line that is not in the encoding that was named or, if none was, not in UTF-8; or 0.
  int odd_line = 0;
};

// Without an `encoding`, the bytes are UTF-16 if they start like it, and else UTF-8, with
// Windows-1252 for any line that is not. What is no character becomes U+FFFD.
Decoded decode_text(std::string_view bytes, const std::string& encoding = "");

}  // namespace sim
