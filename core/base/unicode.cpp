#include "base/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "base/text.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

#include <clocale>
#include <cwchar>

// clang-format off
EM_JS(char*, mapped_by_browser, (const char* text, bool fold), {
  const given = UTF8ToString(text);
  const mapped = fold ? given.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase()
                      : given.normalize("NFD").replace(RegExp("\\p{M}", "gu"), "");
  return allocateUTF8(mapped);
});
// clang-format on
#else
#include <utf8proc.h>
#endif

namespace sim {
namespace {

// decode() and encode() return the number of bytes, and the last two text from malloc().
#ifdef __EMSCRIPTEN__
const char* const utf8_locale = std::setlocale(LC_CTYPE, "C.UTF-8");

int decode(std::string_view text, std::int32_t& code) {
  return text[0] == 0 ? 1
                      : std::mbtowc(reinterpret_cast<wchar_t*>(&code), text.data(), text.size());
}
int encode(std::int32_t code, char* bytes) { return std::wctomb(bytes, code); }
int width_of(std::int32_t code) { return std::max(0, wcwidth(code)); }
char* case_folded(const char* text) { return mapped_by_browser(text, true); }
char* unmarked(const char* text) { return mapped_by_browser(text, false); }
#else
using Bytes = const utf8proc_uint8_t*;

auto decode(std::string_view text, std::int32_t& code) {
  return utf8proc_iterate(reinterpret_cast<Bytes>(text.data()), std::ssize(text), &code);
}
auto encode(std::int32_t code, char* bytes) {
  return utf8proc_encode_char(code, reinterpret_cast<utf8proc_uint8_t*>(bytes));
}
int width_of(std::int32_t code) { return utf8proc_charwidth(code); }
char* case_folded(const char* text) {
  return reinterpret_cast<char*>(utf8proc_NFKC_Casefold(reinterpret_cast<Bytes>(text)));
}
char* unmarked(const char* text) {
  utf8proc_uint8_t* bytes = nullptr;
  utf8proc_map(
      reinterpret_cast<Bytes>(text), 0, &bytes,
      static_cast<utf8proc_option_t>(UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK));
  return reinterpret_cast<char*>(bytes);
}
#endif

bool within(char32_t code, char32_t low, char32_t high) { return low <= code && code <= high; }

}  // namespace

char32_t take_code(std::string_view& text) {
  std::int32_t code = 0;
  const auto size = decode(text, code);
  text.remove_prefix(size > 0 ? size : 1);
  return size > 0 ? static_cast<char32_t>(code) : invalid_code;
}

void append_code(std::string& text, char32_t code) {
  std::array<char, 4> bytes{};
  text.append(bytes.data(), encode(static_cast<std::int32_t>(code), bytes.data()));
}

bool is_control(char32_t code) {
  return code < 0x20 || within(code, 0x7F, 0x9F) || within(code, 0x2028, 0x202E) ||
         within(code, 0x2066, 0x2069) || within(code, 0xFFFE, 0xFFFF);
}

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += width_of(static_cast<std::int32_t>(take_code(text)));
  return width;
}

std::string caseless(std::string_view text) {
  const std::string sound = printable(replaced(std::string(trim(text)), "\t", " "));
  const std::unique_ptr<char, void (*)(void*)> folded(case_folded(sound.c_str()), std::free);
  if (!folded) throw std::bad_alloc();
  return join(split(replaced(folded.get(), "’", "'"), " "), " ");
}

std::string without_accents(const std::string& text) {
  const std::unique_ptr<char, void (*)(void*)> plain(unmarked(text.c_str()), std::free);
  return plain ? plain.get() : text;
}

}  // namespace sim
