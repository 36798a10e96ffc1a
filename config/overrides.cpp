#include "config/overrides.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/toml.hpp"

namespace sim {
namespace {

using SourcePointer = std::shared_ptr<const Source>;
constexpr std::size_t max_key_parts = 8;

[[noreturn]] void refuse(const SourcePointer& source, const std::string& message) {
  throw BadInput(cat(printable(source->name), ": ", message));
}

// Splits outside brackets and quotes. An apostrophe inside a word, as in O'Neil, is no quote.
std::vector<std::string_view> split_outside(std::string_view text, char separator,
                                            const SourcePointer& source) {
  std::vector<std::string_view> pieces;
  std::size_t start = 0;
  int depth = 0;
  char open_quote = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (open_quote != 0) {
      if (c == '\\' && open_quote == '"') ++i;
      if (c == open_quote) open_quote = 0;
    } else if (c == '"' ||
               (c == '\'' && (i == 0 || std::string_view("=[, ").find(text[i - 1]) < 4))) {
      open_quote = c;
    } else if (c == '[' || c == '{' || c == ']' || c == '}') {
      depth += c == '[' || c == '{' ? 1 : -1;
    } else if (c == separator && depth == 0) {
      pieces.push_back(trim(text.substr(start, i - start)));
      start = i + 1;
    }
  }
  if (open_quote != 0 || depth != 0)
    refuse(source, cat("a quote or bracket is not closed in ", quote(text)));
  pieces.push_back(trim(text.substr(start)));
  return pieces;
}

// A TOML value or a bare word. A shell takes the quotes out of ["1-2","3-4"], so a list may hold
// bare words too.
Value parse_value(std::string_view text, const SourcePointer& source) {
  if (std::optional<Value> value = parse_toml_value(text, source)) {
    if (!value->is(Value::Type::text) && !value->is(Value::Type::list) &&
        !value->is(Value::Type::table))
      value->text = text;
    return *value;
  }
  if (!text.starts_with('[') || !text.ends_with(']')) return std::string(text);
  Value list = Value::list();
  for (const std::string_view item : split_outside(text.substr(1, text.size() - 2), ',', source))
    list.items.push_back(item.starts_with('[') ? Value(std::string(item))
                                               : parse_value(item, source));
  return list;
}

void assign(Value& table, std::string_view setting, const SourcePointer& source) {
  const std::size_t sign = setting.find('=');
  const std::vector<std::string> keys = split(trim(setting.substr(0, sign)), ".");
  if (sign == std::string_view::npos || keys.empty() || keys.size() > max_key_parts)
    refuse(source, cat(quote(setting), " should read KEY=VALUE"));
  Value* inner = &table;
  for (std::size_t i = 0; i + 1 < keys.size(); ++i) {
    Value* next = inner->find(fold(keys[i]));
    inner = next != nullptr && next->is(Value::Type::table)
                ? next
                : &inner->set(fold(keys[i]), Value::table());
  }
  if (inner->find(fold(keys.back())) != nullptr)
    refuse(source, cat(quote(keys.back()), " is given twice"));
  inner->set(fold(keys.back()), parse_value(trim(setting.substr(sign + 1)), source));
}

}  // namespace

Value parse_setting(std::string_view text, const std::string& option) {
  const auto source = std::make_shared<Source>(Source{option, ""});
  Value layer = Value::table();
  assign(layer, text, source);
  layer.place({source});
  return layer;
}

Value parse_players(std::string_view text) {
  const auto source = std::make_shared<Source>(Source{"--players", ""});
  Value players = Value::list();
  for (const std::string_view entry : split_outside(text, ',', source)) {
    const std::vector<std::string_view> parts = split_outside(entry, ':', source);
    if (parts[0].empty())
      refuse(source, "a strategy's name is missing; write the players as in human,hard");
    const bool in_quotes = parts[0].starts_with('"') || parts[0].starts_with('\'');
    Value& player = players.items.emplace_back(Value::table(
        {{"plugin", in_quotes ? parse_value(parts[0], source) : Value(std::string(parts[0]))}}));
    for (std::size_t i = 1; i < parts.size(); ++i) assign(player, parts[i], source);
  }
  Value layer = Value::table({{"players", players}});
  layer.place({source});
  return layer;
}

}  // namespace sim
