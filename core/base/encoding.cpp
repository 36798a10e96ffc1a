#include "base/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <optional>

#include "base/error.hpp"
#include "base/text.hpp"

namespace sim {
namespace {

class Converter {
 public:
  // `unit` is the bytes to pass over where there is no character.
  explicit Converter(const std::string& from, std::size_t unit = 1)
      : handle_(iconv_open("UTF-8", from.c_str())), unit_(unit) {
    if (reinterpret_cast<std::intptr_t>(handle_) == -1)
      throw BadInput(cat("this system cannot read ", quote(from)));
  }
  Converter(const Converter&) = delete;
  ~Converter() { iconv_close(handle_); }

  // Appends to `text`, and returns where in it the first U+FFFD was put, if one was.
  std::size_t append(std::string_view bytes, std::string& text) const {
    std::size_t first_fault = std::string::npos;
    char* in = const_cast<char*>(bytes.data());
    std::size_t left = bytes.size();
    // The last call, with no input, gives up a letter that was held back in case an accent
    // followed.
    for (bool last = false; !last;) {
      last = left == 0;
      std::array<char, 4096> block;  // NOLINT(*-member-init): filled as far as it is read
      char* out = block.data();
      std::size_t room = block.size();
      const bool fault =
          iconv(handle_, last ? nullptr : &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
      text.append(block.data(), out);
      if (!fault) continue;
      first_fault = std::min(first_fault, text.size());
      text += "\uFFFD";
      in += std::min(unit_, left);
      left -= std::min(unit_, left);
    }
    return first_fault;
  }

 private:
  iconv_t handle_;
  std::size_t unit_;
};

// These two return where in `text` the first odd line is.
std::size_t append_lines(std::string_view bytes, std::string& text) {
  const Converter utf8("UTF-8");
  std::optional<Converter> windows;
  std::size_t first_odd = std::string::npos;
  while (!bytes.empty()) {
    const std::string_view line =
        bytes.substr(0, std::min(bytes.find_first_of("\r\n"), bytes.size() - 1) + 1);
    bytes.remove_prefix(line.size());
    const std::size_t start = text.size();
    if (utf8.append(line, text) == std::string::npos) continue;
    text.resize(start);
    first_odd = std::min(first_odd, start);
    (windows ? *windows : windows.emplace("WINDOWS-1252")).append(line, text);
  }
  return first_odd;
}

std::size_t append_unnamed(std::string_view bytes, std::string& text) {
  const bool big =
      bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0);
  const bool little =
      bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0);
  if (!big && !little) return append_lines(bytes.substr(bytes.starts_with("\uFEFF") ? 3 : 0), text);
  Converter(big ? "UTF-16BE" : "UTF-16LE", 2).append(bytes.substr(0, bytes.size() / 2 * 2), text);
  return std::string::npos;
}

std::string with_lf(std::string text) {
  return replaced(replaced(std::move(text), "\r\n", "\n"), "\r", "\n");
}

}  // namespace

bool is_encoding(const std::string& name) {
  try {
    const Converter tried(name);
    return !name.empty();  // which to iconv would mean the locale's
  } catch (const BadInput&) {
    return false;
  }
}

Decoded decode_text(std::string_view bytes, const std::string& encoding) {
  Decoded decoded;
  std::string& text = decoded.text;
  const std::size_t odd =
      encoding.empty() ? append_unnamed(bytes, text) : Converter(encoding).append(bytes, text);
  if (odd != std::string::npos) {
    const std::string before = with_lf(text.substr(0, odd));
    decoded.odd_line = 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
  }
  text = with_lf(std::move(text));
  std::size_t marks = 0;
  while (std::string_view(text).substr(marks).starts_with("\uFEFF")) marks += 3;
  text.erase(0, marks);
  return decoded;
}

}  // namespace sim
