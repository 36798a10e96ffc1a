#include "config/describe.hpp"

#include "base/text.hpp"
#include "config/params.hpp"
#include "config/toml.hpp"
#include "round/notation.hpp"

namespace sim {
namespace {

void add_component(Value& table, const Instance& instance) {
  const Part& part = instance.part();
  table.set("plugin", instance.recipe().by_path ? cat(part.source, '#', part.name) : part.name);
  for (std::size_t i = 0; i < part.params.size(); ++i) {
    const std::vector<std::string> keys = split(fold(part.params[i]->name), ".");
    Value* inner = &table;
    for (std::size_t depth = 0; depth + 1 < keys.size(); ++depth) {
      Value* next = inner->find(keys[depth]);
      inner = next != nullptr ? next : &inner->set(keys[depth], Value::table());
    }
    inner->set(keys.back(), written_value(*part.params[i], instance.recipe().values[i]));
  }
}

std::string section(const std::string& heading, const Value& table, const std::string& comment) {
  std::string text = cat('\n', heading, '\n');
  for (const Value& member : table.items)
    text += cat(member.key, " = ", to_toml_value(member), '\n');
  return comment.empty() ? text : cat(text, "# ", comment, '\n');
}

}  // namespace

Value settings_of(const Match& match) {
  const sim_rule& rule = match.rule->as_rule();
  MoveSet all;
  for (int line = 0; line < lines_on(match.dots()); ++line) all.add(line);
  Value opening = Value::list();
  for (const Move move : match.opening) opening.items.emplace_back(move_name(rule, move));
  Value settings = Value::table(
      {{"name", match.name},
       {"description", match.description},
       {"board", Value::table({{"dots", match.dots()},
                               {"seats", match.seats()},
                               {"missing", Value::list(move_names(
                                               rule, all - MoveSet::from(match.board().lines)))},
                               {"opening", opening}})}});
  add_component(settings.set("rule", Value::table()), *match.rule);
  if (!match.format) return settings;

  Value& format = settings.set("match", Value::table());
  add_component(format, *match.format);
  format.set("move_time", match.move_time);
  Value& players = settings.set("players", Value::list());
  for (const Player& player : match.players) {
    Value& entry = players.items.emplace_back(
        Value::table({{"name", player.name}, {"colour", player.colour}}));
    if (player.strategy) add_component(entry, *player.strategy);
  }
  return settings;
}

std::string toml_of(const Match& match) {
  const Value settings = settings_of(match);
  std::string text = cat("name = ", to_toml_value(match.name),
                         "\ndescription = ", to_toml_value(match.description), '\n');
  text += section("[board]", settings["board"],
                  counted(MoveSet::from(match.board().lines).count(), "line"));
  text +=
      section("[rule]", settings["rule"], "version " + printable(match.rule->part().abi->version));
  text += section(
      "[match]", settings["match"],
      cat(match.ends_early() ? "at most " : "", counted(match.rounds(), "round"), " in all"));
  for (const Value& player : settings["players"].items) text += section("[[players]]", player, "");
  return text;
}

Header header_of(const Match& match, std::uint64_t seed, Shard shard) {
  std::vector<const Part*> parts{&match.rule->part(), &match.format->part()};
  for (const Player& player : match.players) {
    const Part* part = &player.strategy->part();
    if (std::none_of(parts.begin(), parts.end(),
                     [&](const Part* other) { return other->abi == part->abi; }))
      parts.push_back(part);
  }
  Value components = Value::list();
  for (const Part* part : parts)
    components.items.push_back(Value::table(
        {{"kind", name_of(part->kind)}, {"name", part->name}, {"version", part->abi->version}}));
  return {seed, shard, settings_of(match), components};
}

}  // namespace sim
