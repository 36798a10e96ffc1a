// A component's parameters, declared once by member pointer.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <limits>
#include <list>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

#include "abi.h"
#include "pattern.hpp"

namespace sim {

// A file or folder. It reaches the component as an absolute path.
struct Path {
  std::string text;
};

// The default of each parameter is the value of its member in a new Self.
template <class Self>
class Params {
 public:
  // For a bool, std::string, std::vector<std::string>, Pattern or Path, or a number in any range.
  template <class Field, class Owner>
  void add(const char* name, Field Owner::* member, const char* help) {
    Entry& entry = entries_.emplace_back();
    entry.param = {sizeof(sim_param), 0, name, help, {}, 0, 0, nullptr};
    entry.store = std::make_unique<Member<Field>>(member);
    describe(entry, initial_.*member);
  }

  template <class Field, class Owner>
    requires std::is_arithmetic_v<Field>
  void add(const char* name, Field Owner::* member, const char* help, double min, double max) {
    add(name, member, help);
    entries_.back().param.min = min;
    entries_.back().param.max = max;
  }

  template <class Owner>
  void add(const char* name, std::string Owner::* member, const char* help,
           std::initializer_list<const char*> choices) {
    add(name, member, help);
    Entry& entry = entries_.back();
    entry.texts = choices;
    entry.texts.push_back(nullptr);
    entry.param.choices = entry.texts.data();
  }

  // For the C interface.
  const sim_param* const* list() {
    list_.clear();
    for (const Entry& entry : entries_) list_.push_back(&entry.param);
    list_.push_back(nullptr);
    return list_.data();
  }
  void fill(Self& self, const sim_value* values) const {
    for (const Entry& entry : entries_) entry.store->set(self, *values++);
  }

 private:
  struct Store {
    virtual ~Store() = default;
    virtual void set(Self& self, const sim_value& value) const = 0;
  };

  template <class Field>
  struct Member : Store {
    Field Self::* member;

    explicit Member(Field Self::* to) : member(to) {}
    void set(Self& self, const sim_value& value) const override {
      Field& field = self.*member;
      if constexpr (std::is_integral_v<Field>) {
        field = static_cast<Field>(value.integer);
      } else if constexpr (std::is_floating_point_v<Field>) {
        field = static_cast<Field>(value.real);
      } else if constexpr (std::is_same_v<Field, Pattern>) {
        field = Pattern(static_cast<std::uint32_t>(value.integer));
      } else if constexpr (std::is_same_v<Field, std::vector<std::string>>) {
        field.clear();
        for (const char* const* item = value.items; *item != nullptr; ++item)
          field.emplace_back(*item);
      } else {
        field = Field{value.text};
      }
    }
  };

  struct Entry {
    sim_param param{};
    std::vector<const char*> texts;
    std::unique_ptr<Store> store;
  };

  template <class Field>
  static void describe(Entry& entry, const Field& initial) {
    sim_param& param = entry.param;
    if constexpr (std::is_arithmetic_v<Field>) {
      constexpr double exact = 1e15;  // whole numbers up to this survive a double
      param.min = std::max(-exact, static_cast<double>(std::numeric_limits<Field>::lowest()));
      param.max = std::min(exact, static_cast<double>(std::numeric_limits<Field>::max()));
      param.type = std::is_same_v<Field, bool> ? SIM_TYPE_BOOLEAN
                   : std::is_integral_v<Field> ? SIM_TYPE_INTEGER
                                               : SIM_TYPE_REAL;
      param.initial.integer = static_cast<std::int64_t>(initial);
      param.initial.real = static_cast<double>(initial);
    } else if constexpr (std::is_same_v<Field, Pattern>) {
      param.type = SIM_TYPE_PATTERN;
      param.initial.integer = initial.lines();
    } else if constexpr (std::is_same_v<Field, Path>) {
      param.type = SIM_TYPE_PATH;
      param.initial.text = initial.text.c_str();
    } else if constexpr (std::is_same_v<Field, std::string>) {
      param.type = SIM_TYPE_TEXT;
      param.initial.text = initial.c_str();
    } else {
      static_assert(std::is_same_v<Field, std::vector<std::string>>,
                    "A parameter is a bool, a number, a std::string, a std::vector<std::string>, "
                    "a sim::Pattern or a sim::Path.");
      for (const std::string& item : initial) entry.texts.push_back(item.c_str());
      entry.texts.push_back(nullptr);
      param.type = SIM_TYPE_LIST;
      param.initial.items = entry.texts.data();
    }
  }

  Self initial_{};
  std::list<Entry> entries_;
  std::vector<const sim_param*> list_;
};

}  // namespace sim
