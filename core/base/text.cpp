#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <numeric>

#include "base/unicode.hpp"

namespace sim {
namespace {

// Insertions, deletions, changes and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> old(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older = old;
    old = row;
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::string decimal(double value) {
  std::array<char, 32> text{};
  for (int digits = 15; digits <= 17; ++digits) {
    std::snprintf(text.data(), text.size(), "%.*g", digits, value + 0.0);
    if (std::strtod(text.data(), nullptr) == value) break;
  }
  return text.data();
}

std::string fixed(double value, int places) {
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), "%.*f", places, value);
  return text.data();
}

std::string grouped(std::uint64_t value) {
  std::string text = std::to_string(value);
  for (auto at = std::ssize(text) - 3; at > 0; at -= 3) text.insert(at, ",");
  return text;
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return cat(grouped(count), ' ', noun, count == 1 ? "" : "s");
}

std::string span_of(std::int64_t min, std::int64_t max) {
  return min == max ? cat(min) : cat(min, " to ", max);
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i)
    text.append(i == 0 ? "" : separator).append(items[i]);
  return text;
}

std::string listed(const std::vector<std::string>& items, std::string_view last) {
  if (items.size() < 2) return join(items, "");
  return cat(join({items.begin(), items.end() - 1}, ", "), ' ', last, ' ', items.back());
}

std::string_view trim(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view space : {" ", "\t", "\r", "\n", "\u00A0", "\u200B", "\uFEFF"}) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> pieces;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (end > 0) pieces.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  if (text.find(from) == std::string::npos) return text;
  std::string result;
  std::size_t start = 0;
  for (std::size_t at = 0; (at = text.find(from, start)) != std::string::npos;
       start = at + from.size())
    result.append(text, start, at - start).append(to);
  return result.append(text, start);
}

std::vector<int> numbers_in(std::string_view name, std::string_view form) {
  constexpr int far_too_many = 1000;
  std::vector<int> numbers;
  for (const char wanted : form) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
    if (wanted == '#' ? digits == 0 : !name.starts_with(wanted)) return {};
    if (wanted == '#')
      numbers.push_back(digits > 3 ? far_too_many : std::stoi(std::string(name.substr(0, digits))));
    name.remove_prefix(wanted == '#' ? digits : 1);
  }
  return name.empty() ? numbers : std::vector<int>{};
}

std::vector<std::string> wrapped(std::string_view text, int columns) {
  std::vector<std::string> lines;
  for (const std::string& word : split(text, " ")) {
    if (lines.empty() || display_width(lines.back()) + 1 + display_width(word) > columns)
      lines.push_back(word);
    else
      lines.back() += ' ' + word;
  }
  return lines;
}

std::string fold(std::string_view name) {
  std::string folded = caseless(name);
  std::replace_if(folded.begin(), folded.end(), [](char c) { return c == '-' || c == ' '; }, '_');
  return replaced(folded, "color", "colour");
}

std::string bare_word(std::string_view text) {
  std::string word = caseless(text);
  word.erase(std::remove_if(word.begin(), word.end(),
                            [](unsigned char c) { return c < 128 && std::isalnum(c) == 0; }),
             word.end());
  return word;
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known,
                       const std::string& prefix) {
  if (word.size() > 64) return {};
  std::string best;
  std::size_t least = word.size() < 5 ? 2 : 3;
  for (const std::string& candidate : known)
    if (const std::size_t distance = edit_distance(fold(word), fold(candidate)); distance < least)
      least = distance, best = candidate;
  for (const std::string& candidate : known)
    if (best.empty() && word.size() >= 4 && fold(candidate).starts_with(fold(word)))
      best = candidate;
  return best.empty() ? best : cat("; did you mean ", quote(prefix + best), '?');
}

std::string nearest(std::string_view word, const std::vector<std::string>& known) {
  const std::string wanted = caseless(word);
  const auto distance = [&](const std::string& candidate) {
    const std::string name = caseless(candidate);
    return std::pair(name.find(wanted) == std::string::npos, edit_distance(wanted, name));
  };
  const auto best = std::min_element(known.begin(), known.end(), [&](const auto& a, const auto& b) {
    return distance(a) < distance(b);
  });
  return best != known.end() ? *best : "";
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto first_byte = static_cast<unsigned char>(text[0]);
    const char32_t code = take_code(text);
    std::array<char, 16> escape{};
    if (code == invalid_code)
      std::snprintf(escape.data(), escape.size(), "\\x%02X", first_byte);
    else if (is_control(code))
      std::snprintf(escape.data(), escape.size(), "\\u%04X", static_cast<unsigned>(code));
    else
      append_code(result, code);
    result += escape.data();
  }
  return result;
}

std::string quote(std::string_view text) {
  std::string_view rest = text;
  for (int shown = 0; shown < 80 && !rest.empty(); ++shown) take_code(rest);
  return cat('\'', printable(text.substr(0, text.size() - rest.size())),
             rest.empty() ? "'" : "...'");
}

}  // namespace sim
