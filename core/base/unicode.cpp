#include "base/unicode.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>

#include "base/text.hpp"

namespace sim {
namespace {

using Mapped = std::unique_ptr<utf8proc_uint8_t, void (*)(void*)>;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool within(char32_t code, char32_t low, char32_t high) { return low <= code && code <= high; }

}  // namespace

char32_t take_code(std::string_view& text) {
  std::int32_t code = 0;
  const auto size = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
  text.remove_prefix(size > 0 ? size : 1);
  return size > 0 ? static_cast<char32_t>(code) : invalid_code;
}

void append_code(std::string& text, char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<std::int32_t>(code), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), size);
}

bool is_control(char32_t code) {
  return code < 0x20 || within(code, 0x7F, 0x9F) || within(code, 0x2028, 0x202E) ||
         within(code, 0x2066, 0x2069) || within(code, 0xFFFE, 0xFFFF);
}

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += utf8proc_charwidth(static_cast<std::int32_t>(take_code(text)));
  return width;
}

std::string caseless(std::string_view text) {
  const std::string sound = printable(replaced(std::string(trim(text)), "\t", " "));
  const Mapped folded(utf8proc_NFKC_Casefold(bytes_of(sound)), std::free);
  if (!folded) throw std::bad_alloc();
  return join(split(replaced(reinterpret_cast<const char*>(folded.get()), "’", "'"), " "), " ");
}

std::string without_accents(const std::string& text) {
  utf8proc_uint8_t* bytes = nullptr;
  utf8proc_map(
      bytes_of(text), 0, &bytes,
      static_cast<utf8proc_option_t>(UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK));
  const Mapped plain(bytes, std::free);
  return plain ? reinterpret_cast<const char*>(plain.get()) : text;
}

}  // namespace sim
