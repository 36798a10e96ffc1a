#include "base/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/text.hpp"

namespace sim {
namespace {

bool within(char32_t code, char32_t low, char32_t high) { return low <= code && code <= high; }

char32_t lower(char32_t c) {
  if (within(c, 'A', 'Z') || (within(c, 0xC0, 0xDE) && c != 0xD7) || within(c, 0x391, 0x3AB) ||
      within(c, 0x410, 0x42F))
    return c + 32;
  if (within(c, 0x400, 0x40F)) return c + 80;
  if (within(c, 0x100, 0x12F) || within(c, 0x132, 0x137) || within(c, 0x14A, 0x177) ||
      within(c, 0x218, 0x21B) || within(c, 0x1EA0, 0x1EFF))
    return c | 1;
  if (within(c, 0x139, 0x148) || within(c, 0x179, 0x17E)) return c + (c & 1);
  constexpr std::u32string_view upper_case = U"ŸΆΈΉΊΌΎΏς";
  constexpr std::u32string_view lower_case = U"ÿάέήίόύώσ";
  return upper_case.find(c) == std::u32string_view::npos ? c : lower_case[upper_case.find(c)];
}

// The one character for `letter` followed by the combining `mark`, or 0.
char32_t composed(char32_t letter, char32_t mark) {
  struct Accent {
    char32_t mark;
    std::u32string_view plain, marked;
  };
  static constexpr std::array<Accent, 8> accents{{{0x300, U"aeiou", U"àèìòù"},
                                                  {0x301, U"aeiouycnsz", U"áéíóúýćńśź"},
                                                  {0x302, U"aeiou", U"âêîôû"},
                                                  {0x303, U"ano", U"ãñõ"},
                                                  {0x308, U"aeiouy", U"äëïöüÿ"},
                                                  {0x30A, U"au", U"åů"},
                                                  {0x30C, U"cenrsz", U"čěňřšž"},
                                                  {0x327, U"cs", U"çş"}}};
  for (const Accent& accent : accents)
    if (const auto at = accent.plain.find(letter); accent.mark == mark && at < accent.plain.size())
      return accent.marked[at];
  return 0;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if (within(code, 0xD800, 0xDBFF) && at + 3 < bytes.size() &&
        within(unit(at + 2), 0xDC00, 0xDFFF))
      code = 0x10000 + ((code - 0xD800) << 10) + (unit(at += 2) - 0xDC00);
    append_code(text, within(code, 0xD800, 0xDFFF) ? 0xFFFD : code);
  }
  return text;
}

// Valid UTF-8 stays; any other byte is read as Windows-1252.
std::string from_bytes(std::string_view bytes) {
  constexpr std::u32string_view high = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::string text;
  while (!bytes.empty()) {
    const auto byte = static_cast<unsigned char>(bytes[0]);
    const char32_t code = take_code(bytes);
    append_code(text, code != invalid_code ? code : byte < 0xA0 ? high[byte - 0x80] : byte);
  }
  return text;
}

}  // namespace

char32_t take_code(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const auto more = static_cast<std::size_t>(std::countl_one(lead) - 1);
  if (more < 1 || more > 3 || more > text.size()) return invalid_code;
  char32_t code = lead & (0x3F >> more);
  for (const char byte : text.substr(0, more)) {
    if ((byte & 0xC0) != 0x80) return invalid_code;
    code = code << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 4> least{0, 0x80, 0x800, 0x10000};
  if (code < least[more] || code > 0x10FFFF || within(code, 0xD800, 0xDFFF)) return invalid_code;
  text.remove_prefix(more);
  return code;
}

void append_code(std::string& text, char32_t code) {
  const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(more == 0 ? code : 0xFF80 >> more | code >> 6 * more);
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
}

bool is_control(char32_t code) {
  return code < 0x20 || within(code, 0x7F, 0x9F) || within(code, 0x2028, 0x202E) ||
         within(code, 0x2066, 0x2069) || within(code, 0xFFFE, 0xFFFF);
}

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const char32_t c = take_code(text);
    if (within(c, 0x300, 0x36F) || within(c, 0x200B, 0x200F) || within(c, 0xFE00, 0xFE0F)) continue;
    const bool wide = within(c, 0x1100, 0x115F) || within(c, 0x2E80, 0xA4CF) ||
                      within(c, 0xAC00, 0xD7A3) || within(c, 0xF900, 0xFAFF) ||
                      within(c, 0xFF00, 0xFF60) || within(c, 0x1F300, 0x3FFFD);
    width += wide ? 2 : 1;
  }
  return width;
}

std::string caseless(std::string_view text) {
  std::u32string codes;
  for (text = trim(text); !text.empty();) {
    char32_t code = take_code(text);
    code = lower(within(code, 0xFF01, 0xFF5E) ? code - 0xFEE0 : code);  // full-width ASCII
    if (code == 0xA0 || code == '\t') code = ' ';
    if (code == U'’') code = '\'';
    const char32_t previous = codes.empty() ? 0 : codes.back();
    if (const char32_t one = code >= 0x300 ? composed(previous, code) : 0; one != 0)
      codes.back() = one;
    else if (code != ' ' || previous != ' ')
      codes += code == invalid_code ? 0xFFFD : code;
  }
  std::string result;
  for (const char32_t code : codes) append_code(result, code);
  return result;
}

std::string decode_text(std::string_view bytes) {
  const bool long_enough = bytes.size() >= 2;
  const bool big = bytes.starts_with("\xFE\xFF") || (long_enough && bytes[0] == 0 && bytes[1] != 0);
  const bool little =
      bytes.starts_with("\xFF\xFE") || (long_enough && bytes[0] != 0 && bytes[1] == 0);
  std::string text = big || little ? from_utf16(bytes, big) : from_bytes(bytes);
  std::size_t marks = 0;
  while (std::string_view(text).substr(marks).starts_with("\uFEFF")) marks += 3;
  text = replaced(text.substr(marks), "\r\n", "\n");
  std::replace(text.begin(), text.end(), '\r', '\n');
  return text;
}

}  // namespace sim
