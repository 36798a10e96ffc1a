#include "config/wider_rule.hpp"

#include "base/text.hpp"
#include "config/params.hpp"
#include "config/toml.hpp"

namespace sim {
namespace {

// A table such as `points = { win = 3 }` is meant for elsewhere.
bool takes(const Part& wider, const Value& member) {
  const sim_param* param = wider.param(member.key);
  return param != nullptr && (!member.is(Value::Type::table) || param->type == SIM_TYPE_TABLES);
}

// The keys that make `wider` the game that `table` sets up for `part`; null if none do.
Value same_game(const Part& wider, const Part& part, const Value& table) {
  Problems ignored;
  Value keys = parse_toml(wider.abi->covers, nullptr, ignored)[fold(part.name)];
  for (Value& member : keys.items) {
    const sim_param* own =
        member.text.starts_with('$') ? part.param(member.text.substr(1)) : nullptr;
    if (own == nullptr) continue;
    const Value* given = table.find(fold(own->name));
    keys.set(std::string(member.key), given != nullptr ? *given : initial_value(*own));
  }
  return keys;
}

std::string as_lines(const Value& settings) {
  std::string text;
  for (const Value& table : settings.items) {
    if (!table.items.empty()) text += cat("\n  [", table.key, ']');
    for (const Value& member : table.items)
      text += cat("\n  ", member.key, " = ", printable(to_toml_value(member)));
  }
  return text;
}

// Only what the command line does not have yet.
std::string as_options(const Value& settings, const Value& given) {
  std::string text;
  for (const Value& table : settings.items)
    for (const Value& member : table.items) {
      if (table.key == "rule" && to_json(given[member.key]) == to_json(member)) continue;
      const std::string value = member.is(Value::Type::text) ? member.text : to_toml_value(member);
      const char* mark = member.is(Value::Type::list) ? "'" : "";
      text += cat(" --set ", mark, table.key, '.', member.key, '=', printable(value), mark);
    }
  return text;
}

}  // namespace

void refer_to_wider_rule(Section& table, const Part& part, const sim_board& board,
                         const Registry& registry) {
  for (const Part& wider : registry.all()) {
    if (wider.kind != Kind::rule || wider.abi->covers == nullptr) continue;
    std::vector<const Value*> wanted = table.unknown_keys();
    std::erase_if(wanted, [&](const Value* member) { return !takes(wider, *member); });
    if (wanted.empty()) continue;
    for (const Value* member : wanted) table.find(member->key);

    const std::string lack = cat(part.label, " has no such key, but ", wider.label, " has");
    const Value equal = same_game(wider, part, table.value());
    if (equal.is(Value::Type::null)) {
      for (const Value* member : wanted) table.error(member->key, lack + ", which is another game");
      continue;
    }
    Value settings =
        Value::table({{"board", Value::table()}, {"rule", Value::table({{"plugin", wider.name}})}});
    if (board.dots != wider.abi->default_dots[board.seats])
      settings.find("board")->set("dots", board.dots);
    if (board.seats != wider.abi->default_seats) settings.find("board")->set("seats", board.seats);
    Value& rule = *settings.find("rule");
    for (const Value& member : equal.items) rule.set(member.key, member);
    for (const Value& member : table.value().items)
      if (takes(wider, member)) rule.set(member.key, member);
    table.error(wanted[0]->key,
                cat(lack, "; for the same game with it, ",
                    wanted[0]->where.line > 0 ? "write" + as_lines(settings)
                                              : "add" + as_options(settings, table.value())));
  }
}

std::string lost_game(const Value& old_table, const Value& settings, const Registry& registry) {
  const Value& table = settings["rule"];
  const Part* part = registry.find(Kind::rule, old_table["plugin"].text);
  const Part* wider = registry.find(Kind::rule, table["plugin"].text);
  if (part == nullptr || wider == nullptr || wider->abi->covers == nullptr) return "";
  const Value equal = same_game(*wider, *part, old_table);
  std::vector<std::string> lacking;
  for (const Value& member : equal.items) {
    if (table.find(member.key) != nullptr) return "";
    lacking.push_back(cat("rule.", member.key, " = ", printable(to_toml_value(member))));
  }
  const int seats = part->abi->default_seats;
  const Value& board = settings["board"];
  if (seats != wider->abi->default_seats && board.find("seats") == nullptr &&
      settings.find("players") == nullptr)
    lacking.push_back(cat("board.seats = ", seats));
  if (part->abi->default_dots[seats] != wider->abi->default_dots[seats] &&
      board.find("dots") == nullptr && board.find("graph") == nullptr)
    lacking.push_back(cat("board.dots = ", part->abi->default_dots[seats]));
  if (equal.is(Value::Type::null) || lacking.empty()) return "";
  return cat(wider->label, " does not inherit the game of ", part->label, "; to keep that, add ",
             listed(lacking, "and"));
}

}  // namespace sim
