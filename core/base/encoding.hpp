// Bytes to text: UTF-8, without a byte order mark and with LF line ends.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "os/converter.hpp"

namespace sim {

bool is_encoding(const std::string& name);

// Without an `encoding`, the bytes are UTF-16 if they start like it, and else UTF-8, with
// Windows-1252 for any line that is not. What is no character becomes U+FFFD.
class Decoder {
 public:
  // Throws BadInput.
  explicit Decoder(const std::string& encoding = "");

  // The text that these further bytes complete.
  std::string feed(std::string_view bytes, bool are_last);
  // The first line that is not in the encoding that was named or, if none was, not in UTF-8; or 0.
  std::uint64_t odd_line() const { return odd_line_; }

 private:
  std::size_t append_lines(std::string_view& bytes, std::string& text, bool are_last);

  std::optional<Converter> whole_;  // unless each line is tried as UTF-8
  bool is_named_;
  Converter utf8_{"UTF-8"};
  std::optional<Converter> windows_;
  std::string held_;
  bool has_bytes_ = false;
  bool has_text_ = false;
  bool after_return_ = false;
  std::uint64_t lines_ = 0;
  std::uint64_t odd_line_ = 0;
};

struct Decoded {
  std::string text;
  std::uint64_t odd_line = 0;
};
Decoded decode_text(std::string_view bytes, const std::string& encoding = "");

}  // namespace sim
