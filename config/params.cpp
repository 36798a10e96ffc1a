#include "config/params.hpp"

#include <array>
#include <cmath>
#include <filesystem>

#include <sim/pattern.hpp>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "config/toml.hpp"
#include "round/notation.hpp"

namespace sim {
namespace {

using Type = Value::Type;

constexpr std::array<std::pair<const char*, std::uint32_t>, 3> named_patterns{
    {{"triangle", Pattern::triangle}, {"square", Pattern::square}, {"k4", Pattern::k4}}};

std::vector<std::string> texts(const char* const* items) {
  std::vector<std::string> result;
  for (; items != nullptr && *items != nullptr; ++items) result.emplace_back(*items);
  return result;
}

// A number typed on the command line is also the word that spells it.
bool is_text(const Value& value) {
  return (value.is(Type::text) || !value.text.empty()) &&
         value.text.find('\0') == std::string::npos;
}

[[noreturn]] void mismatch(const sim_param& param, const Value& given,
                           const std::string& fix = "") {
  std::string shown = given.is(Type::table)  ? "a table"
                      : given.is(Type::null) ? "a date or time"
                                             : to_toml_value(given);
  if (given.is(Type::real) && !std::isfinite(given.real)) shown = decimal(given.real);
  if (shown.size() > 60) shown = given.is(Type::list) ? "this list" : "this text";
  throw BadInput(cat("must be ", expectation(param), ", not ", printable(shown), fix));
}

Value number(const sim_param& param, const Value& given) {
  const bool truth = param.type == SIM_TYPE_BOOLEAN;
  const auto fits = [&](const Value& value) {
    return truth ? value.is(Type::boolean) : value.is(Type::integer) || value.is(Type::real);
  };
  if (!fits(given)) {
    const auto inside = given.is(Type::text) ? parse_toml_value(given.text, nullptr) : std::nullopt;
    mismatch(param, given, inside && fits(*inside) ? "; remove the quotes" : "");
  }
  if (truth) return given.integer != 0;
  const bool whole = param.type == SIM_TYPE_INTEGER;
  if (std::isnan(given.real) || given.real < param.min || given.real > param.max ||
      (whole && (given.real != std::floor(given.real) || std::abs(given.real) > 9e18)))
    mismatch(param, given,
             whole && given.real != std::floor(given.real) ? "; . is the decimal point" : "");
  if (!whole) return given.real;
  return given.is(Type::integer) ? given.integer : static_cast<std::int64_t>(given.real);
}

Value choice(const sim_param& param, const Value& given) {
  if (!is_text(given)) mismatch(param, given);
  const std::vector<std::string> choices = texts(param.choices);
  for (const std::string& each : choices)
    if (fold(each) == fold(given.text)) return each;
  if (!choices.empty()) mismatch(param, given, suggestion(given.text, choices));
  return given.text;
}

// Points are renumbered from 0 without gaps.
std::uint32_t pattern_of_lines(const sim_param& param, const Value& given) {
  MoveSet lines;
  std::uint32_t points = 0;
  for (const Value& item : given.items) {
    if (!is_text(item)) mismatch(param, given);
    const Line line = parse_line(item.text, item.text.size() == 2 ? 9 : SIM_MAX_DOTS);
    if (lines.has(line.index)) throw BadInput(cat("lists ", line_name(line), " twice; remove one"));
    lines.add(line.index);
    points |= 1U << line.low() | 1U << line.high();
  }
  if (std::popcount(points) > SIM_MAX_PATTERN_POINTS)
    throw BadInput(
        cat("has ", std::popcount(points), " points; the limit is ", SIM_MAX_PATTERN_POINTS));
  std::array<std::uint8_t, SIM_MAX_DOTS> to{};
  for (const int point : Bits{points}) to[point] = std::popcount(points & ((1U << point) - 1));
  return static_cast<std::uint32_t>(relabelled(lines, to.data()).words[0]);
}

Value pattern(const sim_param& param, const Value& given, int dots) {
  std::uint32_t lines = given.is(Type::list) ? pattern_of_lines(param, given) : 0;
  std::vector<std::string> names;
  for (const auto& [name, mask] : named_patterns) {
    if (fold(given.text) == name) lines = mask;
    names.emplace_back(name);
  }
  if (lines == 0) mismatch(param, given, suggestion(given.text, names));
  if (const int points = Pattern(lines).points(); points > dots)
    throw BadInput(cat("the pattern has ", points, " points, but the board has only ", dots,
                       " dots; raise board.dots"));
  return lines;
}

}  // namespace

Value checked_value(const sim_param& param, const Value& given, int dots,
                    const std::string& folder) {
  switch (param.type) {
    case SIM_TYPE_TEXT: return choice(param, given);
    case SIM_TYPE_PATTERN: return pattern(param, given, dots);
    case SIM_TYPE_PATH: {
      const std::string path = choice(param, given).text;
      if (path.empty()) return path;
      return full_path(std::filesystem::path(folder) / path).string();
    }
    case SIM_TYPE_LIST: {
      if (!given.is(Type::list))
        mismatch(param, given,
                 is_text(given) ? "; put it in [brackets], each item in its own quotes" : "");
      Value list = Value::list();
      for (const Value& item : given.items) {
        if (!is_text(item)) mismatch(param, given, "; put each item in quotes");
        list.items.emplace_back(item.text).where = item.where;
      }
      return list;
    }
    default: return number(param, given);
  }
}

Value initial_value(const sim_param& param) {
  const sim_value& initial = param.initial;
  switch (param.type) {
    case SIM_TYPE_BOOLEAN: return initial.integer != 0;
    case SIM_TYPE_REAL: return initial.real;
    case SIM_TYPE_LIST: return Value::list(texts(initial.items));
    case SIM_TYPE_TEXT:
    case SIM_TYPE_PATH: return initial.text != nullptr ? initial.text : "";
    default: return written_value(param, initial.integer);
  }
}

Value written_value(const sim_param& param, const Value& checked) {
  if (param.type != SIM_TYPE_PATTERN) return checked;
  for (const auto& [name, mask] : named_patterns)
    if (checked.integer == mask) return name;
  Value list = Value::list();
  for (const Move move : in_reading_order(MoveSet{{static_cast<std::uint64_t>(checked.integer)}}))
    list.items.emplace_back(line_name(Line{move}));
  return list;
}

std::string expectation(const sim_param& param) {
  const auto bound = [](double value) {
    const double size = std::abs(value);
    return size >= 1e4 && size <= 1e18
               ? cat(value < 0 ? "-" : "", grouped(static_cast<std::uint64_t>(size)))
               : decimal(value);
  };
  const std::string range = cat(" from ", bound(param.min), " to ", bound(param.max));
  switch (param.type) {
    case SIM_TYPE_BOOLEAN: return "true or false";
    case SIM_TYPE_INTEGER: return "a whole number" + range;
    case SIM_TYPE_REAL: return "a number" + range;
    case SIM_TYPE_LIST: return "a list of texts";
    case SIM_TYPE_PATH: return "a path in quotes";
    case SIM_TYPE_PATTERN:
      return R"("triangle", "square", "k4" or a list of lines such as ["1-2", "2-3"])";
    default: break;
  }
  std::vector<std::string> choices = texts(param.choices);
  for (std::string& each : choices) each = to_toml_value(each);
  return choices.empty() ? "text in quotes" : listed(choices);
}

}  // namespace sim
