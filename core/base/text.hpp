// Small things done to text. All text is UTF-8.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace sim {

// The shortest decimal that reads back as `value`; whole numbers have no point.
std::string decimal(double value);
std::string fixed(double value, int places);
// 1234567 as "1,234,567".
std::string grouped(std::uint64_t value);
// "1 round", "2 rounds".
std::string counted(std::uint64_t count, std::string_view noun);
// "2", "3 to 8".
std::string span_of(std::int64_t min, std::int64_t max);

template <class... Parts>
std::string cat(const Parts&... parts) {
  std::string text;
  const auto append = [&]<class Part>(const Part& part) {
    if constexpr (std::is_floating_point_v<Part>)
      text += decimal(part);
    else if constexpr (std::is_enum_v<Part>)
      text += std::to_string(static_cast<std::int64_t>(part));
    else if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>)
      text += std::to_string(part);
    else
      text += part;
  };
  (append(parts), ...);
  return text;
}

std::string join(const std::vector<std::string>& items, std::string_view separator);
// "a, b or c", with `last` in place of "or".
std::string listed(const std::vector<std::string>& items, std::string_view last = "or");
// Without the spaces, no-break ones included, at either end.
std::string_view trim(std::string_view text);
// Splits at any of `separators`, leaving out empty pieces.
std::vector<std::string> split(std::string_view text, std::string_view separators);
std::string replaced(std::string text, std::string_view from, std::string_view to);

// The numbers of a name such as "grid3x4", whose form is "grid#x#". Empty if it has another form.
std::vector<int> numbers_in(std::string_view name, std::string_view form);

// Breaks at spaces.
std::vector<std::string> wrapped(std::string_view text, int columns);

// The form in which names of things are compared: "Four-Color" becomes "four_colour".
std::string fold(std::string_view name);
// Without case, spaces or punctuation: "Player #1" becomes "player1".
std::string bare_word(std::string_view text);
// "; did you mean 'x'?", with `prefix` before x, if one of `known` is near `word`; else nothing.
std::string suggestion(std::string_view word, const std::vector<std::string>& known,
                       const std::string& prefix = "");

// The one of `known` that has `word` as a part, or else is the fewest edits away; empty if none is.
std::string nearest(std::string_view word, const std::vector<std::string>& known);

// Safe for a terminal: control characters and invalid bytes become visible escapes.
std::string printable(std::string_view text);
// Printable, cut short if long, in single quotes.
std::string quote(std::string_view text);

}  // namespace sim
