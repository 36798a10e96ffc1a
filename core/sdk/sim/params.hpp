// A component's parameters, declared once by member pointer.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <list>
#include <memory>
#include <string_view>
#include <vector>

#include "detail/param_types.hpp"

namespace sim {

// The default of each parameter is the value of its member in a new Self. A member is a bool, a
// number, a std::string, an enum with choices, a Pattern, a Path, SeatSet, TeamList, a std::vector
// of strings, of doubles, of lines or of structs that have a `declare` of their own, or BySeat or
// std::optional of one of these.
template <class Self>
class Params {
 public:
  template <class Field, class Owner>
  void add(const char* name, Field Owner::* member, const char* help) {
    enter(name, member, help, {});
  }

  // For a list of tables, the range is of their number.
  template <class Field, class Owner>
  void add(const char* name, Field Owner::* member, const char* help, double min, double max) {
    sim_param& param = enter(name, member, help, {});
    param.min = min;
    param.max = max;
  }

  // An enum's choices name its values from 0. A pattern's are further names that it may have.
  template <class Field, class Owner>
  void add(const char* name, Field Owner::* member, const char* help,
           std::initializer_list<const char*> choices) {
    enter(name, member, help, choices);
  }

  // For an OrNumber.
  template <class Field, class Owner>
  void add(const char* name, Field Owner::* member, const char* help,
           std::initializer_list<const char*> choices, int most) {
    sim_param& param = enter(name, member, help, choices);
    param.min = 1;
    param.max = most;
  }

  // Gives the text parameter `name` another default where there are three seats or more.
  void default_from_three_seats(std::string_view name, const char* text) {
    for (Entry& entry : entries_)
      if (entry.param.name == name) entry.param.initial_from_three = text;
  }

  // For the C interface.
  const sim_param* const* list() {
    list_.clear();
    for (const Entry& entry : entries_) list_.push_back(&entry.param);
    list_.push_back(nullptr);
    return list_.data();
  }
  void fill(Self& self, const sim_setting* settings) const {
    for (const Entry& entry : entries_) entry.store->set(self, *settings++, entry.param);
  }
  // A host of release 1.0 gives values without parts.
  void fill(Self& self, const sim_value* values) const {
    for (const Entry& entry : entries_) {
      const bool present = (entry.param.flags & SIM_PARAM_OPTIONAL) == 0;
      entry.store->set(self, {*values++, present ? 1U : 0U, 0, nullptr}, entry.param);
    }
  }

 private:
  struct Store {
    virtual ~Store() = default;
    virtual void set(Self& self, const sim_setting& setting, const sim_param& param) const = 0;
  };

  template <class Field>
  struct Member : Store {
    Field Self::* member;

    explicit Member(Field Self::* to) : member(to) {}
    void set(Self& self, const sim_setting& setting, const sim_param& param) const override {
      detail::read_param(self.*member, setting, param);
    }
  };

  struct Entry {
    sim_param param{};
    std::vector<const char*> choices;
    std::vector<const char*> texts;
    std::unique_ptr<Store> store;
  };

  template <class Field, class Owner>
  sim_param& enter(const char* name, Field Owner::* member, const char* help,
                   std::initializer_list<const char*> choices) {
    // A rule may declare its first parameter, `pattern`, again in its own way.
    const bool again = !entries_.empty() && std::string_view(name) == "pattern" &&
                       std::string_view(entries_.front().param.name) == name;
    Entry& entry = again ? entries_.front() : entries_.emplace_back();
    entry.param = {sizeof(sim_param), 0, name, help, {}, 0, 0, nullptr, 0, nullptr, nullptr};
    entry.choices = choices;
    entry.choices.push_back(nullptr);
    if (choices.size() > 0) entry.param.choices = entry.choices.data();
    entry.store = std::make_unique<Member<Field>>(member);
    detail::describe_param(initial_.*member, entry.param, entry.texts);
    return entry.param;
  }

  Self initial_{};
  std::list<Entry> entries_;
  std::vector<const sim_param*> list_;
};

}  // namespace sim
