// The only file that includes nlohmann/json.
#include <algorithm>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/value.hpp"

namespace sim {
namespace {

using Json = nlohmann::json;
using Type = Value::Type;
constexpr int max_depth = 16;

// Before any memory is spent on it. The parser's own callback could count too, but with one it
// takes quadratic time.
void check_size(std::string_view text, int max_values) {
  int depth = 0;
  int values = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\\') ++i;
    if (c == '"') in_string = !in_string;
    if (in_string) continue;
    const bool opens = c == '[' || c == '{';
    if (c == ']' || c == '}') --depth;
    if (opens && ++depth > max_depth)
      throw BadInput(cat("the JSON is nested more than ", max_depth, " deep"));
    if ((opens || c == ',') && ++values > max_values)
      throw BadInput(cat("the JSON has more than ", grouped(max_values), " values"));
  }
}

Value from(const Json& json) {
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number_unsigned() &&
      json.get<std::uint64_t>() > std::numeric_limits<std::int64_t>::max())
    return json.get<double>();
  if (json.is_number_integer()) return json.get<std::int64_t>();
  if (json.is_number()) return json.get<double>();
  if (json.is_string()) return json.get<std::string>();
  if (json.is_null()) return {};
  Value result = json.is_array() ? Value::list() : Value::table();
  for (auto item = json.begin(); item != json.end(); ++item) {
    result.items.push_back(from(*item));
    if (json.is_object()) result.items.back().key = item.key();
  }
  return result;
}

// JSON itself lets some characters stand that a terminal would obey.
std::string string_of(const std::string& text) {
  std::string dumped = Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
  const bool is_plain =
      std::all_of(dumped.begin(), dumped.end(), [](unsigned char c) { return c < 0x7F; });
  return is_plain ? dumped : printable(dumped);
}

}  // namespace

std::string to_json(const Value& value) {
  switch (value.type) {
    case Type::null: return "null";
    case Type::boolean: return value.integer != 0 ? "true" : "false";
    case Type::integer: return std::to_string(value.integer);
    case Type::real: return std::isfinite(value.real) ? decimal(value.real) : "null";
    case Type::text: return string_of(value.text);
    default: break;
  }
  const bool table = value.is(Type::table);
  std::vector<std::string> items;
  items.reserve(value.items.size());
  for (const Value& item : value.items)
    items.push_back(table ? cat(string_of(item.key), ": ", to_json(item)) : to_json(item));
  return cat(table ? '{' : '[', join(items, ", "), table ? '}' : ']');
}

Value parse_json(std::string_view text, int max_values) {
  check_size(text, max_values);
  try {
    return from(Json::parse(text));
  } catch (const Json::parse_error& error) {
    throw NotJson(cat("this is not valid JSON (see character ", error.byte, ')'));
  } catch (const Json::exception&) {
    throw BadInput("a number in the JSON is too large");
  }
}

Value json_patch_between(std::string_view before, std::string_view after) {
  return from(Json::diff(Json::parse(before), Json::parse(after)));
}

// A step that copies, or that has a long path, could make a small patch build something vast.
std::string json_patched(std::string_view text, const Value& patch) {
  for (const Value& step : patch.items)
    if (const std::string& path = step["path"].text;
        step.find("from") != nullptr || std::count(path.begin(), path.end(), '/') > max_depth)
      throw BadInput("the patch is not one that Sim wrote");
  try {
    return Json::parse(text).patch(Json::parse(to_json(patch))).dump();
  } catch (const Json::exception&) {
    throw BadInput("the patch does not fit");
  }
}

}  // namespace sim
