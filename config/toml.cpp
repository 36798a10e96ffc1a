// The only file that includes toml++.
#include "config/toml.hpp"

#include <algorithm>

#include "engine/text.hpp"

// toml++ asserts on some mere typos, such as "[.a]", and with NDEBUG it assumes them away instead.
#undef NDEBUG
#define TOML_ASSERT(expression) static_cast<void>(0)
#define TOML_HEADER_ONLY 1
#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES 8
#include <toml++/toml.h>

namespace sim {
namespace {

using SourcePointer = std::shared_ptr<const Source>;

// toml++ recurses once for each part of a dotted key.
constexpr std::size_t max_line_bytes = 16384;
constexpr int max_line_dots = 200;
constexpr int max_syntax_errors = 20;
constexpr std::size_t max_table_keys = 256;

bool is_absurd(std::string_view line) {
  return line.size() > max_line_bytes ||
         (!trim(line).starts_with('#') &&
          std::count(line.begin(), line.end(), '.') > max_line_dots);
}

Where where_of(const toml::source_region& region, const SourcePointer& source) {
  return {source, static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

Value convert(const toml::node& node, const SourcePointer& source, Problems& problems) {
  Value value;  // dates and times stay null, which no key accepts
  if (const auto* text = node.as_string()) value = text->get();
  if (const auto* integer = node.as_integer()) value = integer->get();
  if (const auto* real = node.as_floating_point()) value = real->get();
  if (const auto* boolean = node.as_boolean()) value = boolean->get();
  if (const auto* array = node.as_array()) {
    value = Value::list();
    for (const toml::node& item : *array) value.items.push_back(convert(item, source, problems));
  }
  if (const auto* table = node.as_table()) {
    value = Value::table();
    for (const auto& [key, item] : *table) {
      const Where at = where_of(key.source(), source);
      const std::string name = fold(key.str());
      if (value.items.size() == max_table_keys) {
        problems.error(at, cat("a table has more than ", max_table_keys, " keys"));
        break;
      }
      if (value.find(name) != nullptr)
        problems.error(at, cat(quote(name), " is given twice, in two spellings; remove one"));
      value.set(name, convert(item, source, problems)).key_where = at;
    }
  }
  value.where = where_of(node.source(), source);
  return value;
}

// What a person probably did, where the parser's own words would not tell them.
std::string explain(std::string_view line, std::string_view parser_says) {
  const auto has = [&](std::string_view piece) {
    return line.find(piece) != std::string_view::npos;
  };
  if (has("“") || has("”") || has("‘") || has("’") || has("„"))
    return "this line has smart quotes, as word processors make them; use plain \" quotes";
  if (has("\u00A0") || has("\u202F"))
    return "this line has a no-break space; type an ordinary space in its place";
  if (has("\u200B") || has("\uFEFF"))
    return "this line has an invisible zero-width character; type it again";
  const std::size_t sign = line.find_first_of("=:");
  if (sign == std::string_view::npos || parser_says.find("redefine") != std::string_view::npos)
    return printable(parser_says);
  const std::string key = printable(trim(line.substr(0, sign)).substr(0, 80));
  const std::string value =
      printable(trim(line.substr(sign + 1, line.find('#', sign) - sign - 1)).substr(0, 80));
  if (line[sign] == ':')
    return cat(key, ": TOML puts = after a key, not a colon; write ", key, " = ", value);
  if (has("\\"))
    return cat(key, ": a backslash starts an escape in \"quotes\"; write paths with /");
  if (!value.empty() && std::isalpha(static_cast<unsigned char>(value[0])) != 0 && !has("\""))
    return cat(key, ": text needs quotes; write ", key, " = \"", value, '"');
  return cat(key, ": ", printable(parser_says));
}

}  // namespace

Value parse_toml(const std::string& text, const SourcePointer& source, Problems& problems) {
  std::vector<std::string_view> lines;
  for (std::size_t start = 0; start <= text.size(); start += lines.back().size() + 1) {
    lines.push_back(std::string_view(text).substr(start, text.find('\n', start) - start));
    if (!is_absurd(lines.back())) continue;
    problems.error({source, static_cast<int>(lines.size()), 1},
                   cat("this line is too long; the limits are ", max_line_bytes, " bytes and ",
                       max_line_dots, " full stops"));
    problems.raise();
  }

  for (int errors = 1;; ++errors) {
    std::string rest;
    for (const std::string_view line : lines) rest.append(line).append("\n");
    try {
      return convert(toml::parse(rest), source, problems);
    } catch (const toml::parse_error& error) {
      const Where at = where_of(error.source(), source);
      std::string_view& line = lines[std::clamp<std::size_t>(at.line, 1, lines.size()) - 1];
      problems.error(at, explain(line, error.description()));
      const bool whole_setting =
          line.find_first_of("=:") != std::string_view::npos &&
          std::count(line.begin(), line.end(), '[') == std::count(line.begin(), line.end(), ']');
      const bool in_array = error.description().find("parsing array") != std::string_view::npos;
      if (!whole_setting || (in_array && line.find('[') == std::string_view::npos) ||
          errors == max_syntax_errors)
        problems.raise();
      line = {};
    }
  }
}

std::optional<Value> parse_toml_value(std::string_view text, const SourcePointer& source) {
  if (is_absurd(text) || text.find_first_of("\r\n") != std::string_view::npos) return std::nullopt;
  try {
    // Inside brackets, a # cannot start a comment that hides the rest.
    const toml::table table = toml::parse(cat("value = [", text, ']'));
    Problems problems;
    const Value list = convert(table, source, problems)["value"];
    if (list.items.size() == 1 && problems.error_count() == 0 &&
        !list.items[0].is(Value::Type::null))
      return list.items[0];
  } catch (const toml::parse_error&) {
    return std::nullopt;
  }
  return std::nullopt;
}

std::string to_toml_value(const Value& value) {
  const bool table = value.is(Value::Type::table);
  if (!table && !value.is(Value::Type::list)) return replaced(to_json(value), "\x7F", "\\u007F");
  std::vector<std::string> items;
  items.reserve(value.items.size());
  for (const Value& item : value.items)
    items.push_back((table ? item.key + " = " : "") + to_toml_value(item));
  return cat(table ? "{ " : "[", join(items, ", "), table ? " }" : "]");
}

}  // namespace sim
