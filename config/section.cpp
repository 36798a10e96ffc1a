#include "config/section.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/params.hpp"

namespace sim {

namespace {

// The places in which `key` is known, such as "in [board]".
std::vector<std::string> homes_of(const std::string& key, const Registry& registry) {
  const auto among = [&](const std::vector<std::string>& keys) {
    return std::count(keys.begin(), keys.end(), key) > 0;
  };
  std::vector<std::string> homes;
  if (among({"extends", "name", "description", "players"}))
    homes.emplace_back("at the top, above the first [table]");
  if (among({"dots", "seats", "missing", "opening"})) homes.emplace_back("in [board]");
  const auto is_key = [&](const sim_param* param) {
    return split(fold(param->name), ".").at(0) == key;
  };
  for (const Kind kind : kinds) {
    std::vector<std::string> owners;
    for (const Part& part : registry.all())
      if (part.kind == kind && std::any_of(part.params.begin(), part.params.end(), is_key))
        owners.push_back(part.name);
    const char* table =
        std::array{"in [rule]", "in [match]", "in [[players]]"}[static_cast<int>(kind)];
    if (among(host_keys(kind)))
      homes.emplace_back(table);
    else if (!owners.empty())
      homes.push_back(owners == registry.names(kind) ? table
                                                     : cat(table, " with plugin ", listed(owners)));
  }
  return homes;
}

}  // namespace

Section::Section(const Value& value, std::string name, const Where& outer, Problems& problems)
    : value_(value),
      name_(std::move(name)),
      where_(value.where.source ? value.where : outer),
      problems_(problems) {
  if (!value.is(Value::Type::table) && value.where.source)
    error("", cat("must be a table; write ",
                  name_.starts_with("players") ? "[[players]]" : cat('[', name_, ']'),
                  " on a line of its own and its keys below it"));
}

const Value* Section::lookup(const std::string& key) const {
  const Value* found = key.empty() ? nullptr : &value_;
  for (const std::string& part : split(fold(key), "."))
    if (found != nullptr) found = found->find(part);
  return found;
}

const Value* Section::find(const std::string& key) {
  if (std::find(known_.begin(), known_.end(), fold(key)) == known_.end())
    known_.push_back(fold(key));
  return lookup(key);
}

std::optional<Value> Section::read(const sim_param& param, int dots) {
  const Value* given = find(param.name);
  const Where at = where(param.name);
  if (given != nullptr && given->like_thousands &&
      (param.type == SIM_TYPE_INTEGER || param.type == SIM_TYPE_REAL))
    warning(param.name,
            cat(given->real, ".000 is read as ", given->real,
                ", since . is the decimal point; for thousands write ", given->real, "000"));
  try {
    return checked_value(param, given != nullptr ? *given : initial_value(param), dots,
                         at.source ? at.source->folder : "");
  } catch (const BadInput& wrong) {
    error(param.name, wrong.what());
    return std::nullopt;
  }
}

Where Section::where(const std::string& key) const {
  const Value* found = lookup(key);
  return found != nullptr && found->where.source ? found->where : where_;
}

std::string Section::full(const std::string& key) const {
  return printable(name_.empty() || key.empty() ? name_ + key : cat(name_, '.', key));
}

void Section::error(const std::string& key, const std::string& message) {
  problems_.error(where(key), cat(full(key), ": ", message));
}

void Section::warning(const std::string& key, const std::string& message) {
  problems_.warning(where(key), cat(full(key), ": ", message));
}

void Section::report_unknown_keys(const Registry& registry, const std::string& owner) {
  if (value_.is(Value::Type::table)) report_unknown(value_, "", registry, owner);
}

void Section::report_unknown(const Value& table, const std::string& prefix,
                             const Registry& registry, const std::string& owner) {
  for (const Value& member : table.items) {
    const std::string key = prefix + member.key;
    const bool dotted = member.key.find('.') != std::string::npos;  // a quoted "a.b" is not a.b
    if (!dotted && std::find(known_.begin(), known_.end(), key) != known_.end()) continue;
    const auto inner = std::find_if(known_.begin(), known_.end(), [&](const std::string& known) {
      return known.starts_with(key + '.');
    });
    if (!dotted && inner != known_.end()) {
      if (member.is(Value::Type::table))
        report_unknown(member, key + '.', registry, owner);
      else
        error(key, cat("must be a table, as in ", key, " = { ", inner->substr(key.size() + 1),
                       " = ... }"));
      continue;
    }

    std::vector<std::string> near;  // the keys and tables of this level
    for (const std::string& known : known_)
      if (known.starts_with(prefix)) near.push_back(split(known.substr(prefix.size()), ".").at(0));
    if (name_.empty()) near.emplace_back("extends");
    const std::vector<std::string> places = homes_of(key, registry);
    std::string fix = dotted           ? "; remove the quotes"
                      : places.empty() ? suggestion(member.key, near, prefix)
                                       : "; it belongs " + listed(places);
    if (fix.empty()) fix = cat("; ", owner, " takes ", listed(known_, "and"));
    const bool is_table = name_.empty() && member.is(Value::Type::table);
    problems_.error(member.key_where.source ? member.key_where : where_,
                    cat(full(key),
                        !places.empty() ? ": this key does not go here"
                        : is_table      ? ": unknown table"
                                        : ": unknown key",
                        fix));
  }
}

}  // namespace sim
