// The C++ types that a parameter may have, and how each crosses the C interface.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "../abi.h"
#include "../pattern.hpp"

namespace sim {

template <class Self>
class Params;

// A file or folder. It reaches the component as an absolute path.
struct Path {
  std::string text;
};

// Some of the seats; by default all.
struct SeatSet {
  std::uint32_t mask = (1 << SIM_MAX_SEATS) - 1;

  bool has(int seat) const { return (mask >> seat & 1) != 0; }
};

// Lists of seats, as in [[1, 3], [2, 4]]. A seat that is in none plays alone.
struct TeamList {
  std::array<int, SIM_MAX_SEATS> firsts{0, 1, 2, 3, 4, 5, 6, 7};

  // The seat that is listed first in the team of `seat`.
  int first(int seat) const { return firsts.at(seat); }
};

// One of an enum's choices, or else a number from 1.
template <class Enum>
struct OrNumber {
  Enum choice{};
  int number = 0;  // 0 if a choice was made
};

// The user gives one value for all seats, or a list with one for each.
template <class Item>
struct BySeat : std::array<Item, SIM_MAX_SEATS> {
  BySeat(const Item& all = {}) : std::array<Item, SIM_MAX_SEATS>{} { this->fill(all); }
};

namespace detail {

template <class Type, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class Table>
struct Fields {
  Params<Table> params;
  const sim_param* const* list;

  static const Fields& get() {
    static const Fields fields;
    return fields;
  }

 private:
  Fields() {
    Table::declare(params);
    list = params.list();
  }
};

// `initial` and `texts` must outlive `param`.
template <class Field>
void describe_param(const Field& initial, sim_param& param, std::vector<const char*>& texts) {
  if constexpr (is_a<Field, std::optional>) {
    static const typename Field::value_type unused{};
    param.flags |= SIM_PARAM_OPTIONAL;
    describe_param(unused, param, texts);
  } else if constexpr (is_a<Field, BySeat>) {
    param.flags |= SIM_PARAM_BY_SEAT;
    describe_param(initial[0], param, texts);
  } else if constexpr (is_a<Field, OrNumber>) {
    param.flags |= SIM_PARAM_OR_NUMBER;
    describe_param(initial.choice, param, texts);
  } else if constexpr (std::is_same_v<Field, TeamList>) {
    param.type = SIM_TYPE_TEAMS;
  } else if constexpr (std::is_arithmetic_v<Field>) {
    constexpr double exact = 1e15;  // whole numbers up to this survive a double
    param.min = std::max(-exact, static_cast<double>(std::numeric_limits<Field>::lowest()));
    param.max = std::min(exact, static_cast<double>(std::numeric_limits<Field>::max()));
    param.type = std::is_same_v<Field, bool> ? SIM_TYPE_BOOLEAN
                 : std::is_integral_v<Field> ? SIM_TYPE_INTEGER
                                             : SIM_TYPE_REAL;
    param.initial.integer = static_cast<std::int64_t>(initial);
    param.initial.real = static_cast<double>(initial);
  } else if constexpr (std::is_enum_v<Field>) {
    param.type = SIM_TYPE_TEXT;
    if (param.choices != nullptr) param.initial.text = param.choices[static_cast<int>(initial)];
  } else if constexpr (std::is_same_v<Field, Pattern>) {
    param.type = SIM_TYPE_PATTERN;
    param.initial.integer = initial.lines();
  } else if constexpr (std::is_same_v<Field, Path>) {
    param.type = SIM_TYPE_PATH;
    param.initial.text = initial.text.c_str();
  } else if constexpr (std::is_same_v<Field, std::string>) {
    param.type = SIM_TYPE_TEXT;
    param.initial.text = initial.c_str();
  } else if constexpr (std::is_same_v<Field, SeatSet>) {
    param.type = SIM_TYPE_SEATS;
  } else if constexpr (std::is_same_v<Field, std::vector<double>>) {
    describe_param(0.0, param, texts);
    param.type = SIM_TYPE_NUMBERS;
  } else if constexpr (std::is_same_v<Field, std::vector<Line>>) {
    param.type = SIM_TYPE_LINES;
  } else if constexpr (std::is_same_v<Field, std::vector<std::string>>) {
    for (const std::string& item : initial) texts.push_back(item.c_str());
    texts.push_back(nullptr);
    param.type = SIM_TYPE_LIST;
    param.initial.items = texts.data();
  } else {
    static_assert(is_a<Field, std::vector>,
                  "A parameter is a bool, a number, a std::string, or one of "
                  "the other types that <sim/params.hpp> lists.");
    constexpr double usual_most = 64;
    param.type = SIM_TYPE_TABLES;
    param.max = usual_most;
    param.fields = Fields<typename Field::value_type>::get().list;
  }
}

template <class Field>
void read_param(Field& field, const sim_setting& setting, const sim_param& param) {
  const sim_value& value = setting.value;
  [[maybe_unused]] const std::span parts(setting.parts, setting.count);
  if constexpr (is_a<Field, std::optional>) {
    field.reset();
    if (setting.present != 0) read_param(field.emplace(), setting, param);
  } else if constexpr (is_a<Field, BySeat>) {
    // Seats that the board lacks repeat the first, so that all the items can be compared.
    for (std::size_t seat = 0; seat < field.size(); ++seat)
      read_param(field[seat], parts.empty() ? setting : parts[seat < parts.size() ? seat : 0],
                 param);
  } else if constexpr (is_a<Field, OrNumber>) {
    field.number = static_cast<int>(value.integer);
    read_param(field.choice, setting, param);
  } else if constexpr (std::is_same_v<Field, TeamList>) {
    field = {};
    for (const sim_setting& team : parts)
      for (const sim_setting& seat : std::span(team.parts, team.count))
        field.firsts[seat.value.integer - 1] = static_cast<int>(team.parts[0].value.integer - 1);
  } else if constexpr (std::is_integral_v<Field>) {
    field = static_cast<Field>(value.integer);
  } else if constexpr (std::is_floating_point_v<Field>) {
    field = static_cast<Field>(value.real);
  } else if constexpr (std::is_enum_v<Field>) {
    for (int i = 0; param.choices != nullptr && param.choices[i] != nullptr; ++i)
      if (std::strcmp(param.choices[i], value.text) == 0) field = static_cast<Field>(i);
  } else if constexpr (std::is_same_v<Field, Pattern>) {
    field =
        Pattern(static_cast<std::uint32_t>(value.integer), value.text != nullptr ? value.text : "");
  } else if constexpr (std::is_same_v<Field, SeatSet>) {
    field.mask = static_cast<std::uint32_t>(value.integer);
  } else if constexpr (std::is_same_v<Field, std::vector<double>>) {
    field.clear();
    for (const sim_setting& part : parts) field.push_back(part.value.real);
  } else if constexpr (std::is_same_v<Field, std::vector<Line>>) {
    field.clear();
    for (const sim_setting& part : parts)
      field.push_back(Line::at(static_cast<int>(part.value.integer)));
  } else if constexpr (std::is_same_v<Field, std::vector<std::string>>) {
    field.clear();
    for (const char* const* item = value.items; *item != nullptr; ++item) field.emplace_back(*item);
  } else if constexpr (is_a<Field, std::vector>) {
    field.clear();
    for (const sim_setting& part : parts)
      Fields<typename Field::value_type>::get().params.fill(field.emplace_back(), part.parts);
  } else {
    field = Field{value.text};
  }
}

}  // namespace detail
}  // namespace sim
