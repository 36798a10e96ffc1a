#include "config/events.hpp"

#include <bit>
#include <utility>

#include "base/text.hpp"
#include "config/describe.hpp"
#include "config/layers.hpp"
#include "config/overrides.hpp"
#include "config/section.hpp"
#include "match/standings.hpp"

namespace sim {
namespace {

// The person who makes an event may name plugins by their paths. Its file then has their names.
const Part* registered(const Part& part, Catalog& catalog) {
  if (catalog.registry.find(part.kind, part.name) == nullptr) catalog.registry.add(part);
  return catalog.registry.find(part.kind, part.name);
}

// Null if there is none, which checking the phase reports. What was read from an event's file has
// no source, and loads no library.
const Part* format_named(const Value& plugin, Catalog& catalog) {
  if (!plugin.where.source || !Catalog::names_library(plugin.text))
    return catalog.registry.find(Kind::format, plugin.text);
  try {
    return registered(catalog.component(Kind::format, plugin.text, *plugin.where.source), catalog);
  } catch (const BadInput&) {
    return nullptr;
  }
}

// What has a source was typed, and is reported there with the names that there are.
void require_installed(Kind kind, const Value& plugin, const Catalog& catalog) {
  if (plugin.is(Value::Type::text) && !plugin.where.source &&
      catalog.registry.find(kind, plugin.text) == nullptr)
    throw BadValue(cat("the ", name_of(kind), ' ', quote(plugin.text),
                       " is not installed, and an event may not load a library; if you trust it, "
                       "give its folder with --plugin-dir, or use `sim plugin install`"),
                   plainly("notInstalled", {{"plugin", plugin.text}}));
}

bool takes_key(const Part* format, const std::string& key) {
  std::vector<std::string> known = host_keys(Kind::format);
  for (const std::string& later : later_match_keys()) known.push_back(later);
  for (const sim_param* param : format != nullptr ? format->params : decltype(format->params)())
    known.push_back(split(fold(param->name), ".")[0]);
  return std::count(known.begin(), known.end(), key) > 0;
}

Setup game_in(const std::vector<Value>& layers, Catalog& catalog) {
  Problems problems;
  Layers all(catalog, problems);
  for (const Value& layer : layers) all.add(layer);
  return all.make(Purpose::study);
}

Setup with_stand_ins(Value game, const Value& match, std::size_t players, Catalog& catalog) {
  game.set("match", match);
  game.set("players", Value::list(std::vector(players, Value::table({{"name", "somebody"}}))));
  return event_setups(catalog)(game).value();
}

bool differs_by_seat(const sim_param& param, const Value& value, std::uint32_t seats) {
  if (value.is(Value::Type::null)) return false;
  if ((param.flags & SIM_PARAM_BY_SEAT) != 0)
    return std::any_of(value.items.begin(), value.items.end(),
                       [&](const Value& item) { return to_json(item) != to_json(value.items[0]); });
  if (param.type == SIM_TYPE_SEATS)
    return std::cmp_less(std::popcount(static_cast<std::uint64_t>(value.integer)), seats);
  for (const Value& table : param.type == SIM_TYPE_TABLES ? value.items : std::vector<Value>())
    for (std::size_t field = 0; param.fields[field] != nullptr && field < table.items.size();
         ++field)
      if (differs_by_seat(*param.fields[field], table.items[field], seats)) return true;
  return false;
}

// The smallest table at which the same game can be played on the same board.
std::uint32_t fewest_seats(const Value& game, const Setup& setup, Catalog& catalog) {
  std::uint32_t fewest = setup.board().seats;
  if (setup.rule->teams().any()) return fewest;
  for (std::size_t i = 0; i < setup.rule->part().params.size(); ++i)
    if (differs_by_seat(*setup.rule->part().params[i], setup.rule->recipe().values[i], fewest))
      return fewest;
  try {
    for (; fewest > SIM_MIN_SEATS; --fewest)
      game_in(
          {game, Value::table(
                     {{"board", Value::table({{"dots", setup.dots()}, {"seats", fewest - 1}})}})},
          catalog);
  } catch (const BadInput&) {
    return fewest;
  }
  return fewest;
}

bool has_stages(const events::Data& data, const Value& plugin, Catalog& catalog) {
  const Part* format = format_named(plugin, catalog);
  if (format == nullptr) return true;  // its phase says what is wrong
  try {
    return with_stand_ins(data.game, Value::table({{"plugin", format->name}}),
                          std::max<std::size_t>(data.players.size(), data.seats()), catalog)
        .format->has_stages();
  } catch (const BadInput&) {
    return format->abi->many_tables != 0;  // likewise, unless it seats only one table
  }
}

// As many as can go through to it.
std::size_t players_in(const events::Data& data, std::uint32_t index, std::uint32_t top) {
  if (index == 0) return data.players.size();
  const events::Phase& before = data.phases[index - 1];
  const std::size_t all = players_in(data, index - 1, before.top);
  return top == 0 ? all : std::min<std::size_t>(all, std::size_t{top} * before.groups);
}

// A phase's own keys, over those that it inherits, over what an event plays by if nothing is said.
Value match_of(const Value& keys, const Value& given, Catalog& catalog) {
  const Value& plugin = keys.find("plugin") != nullptr ? keys["plugin"] : given["plugin"];
  const Part* format = format_named(plugin, catalog);
  Value match = Value::table();
  if (format != nullptr && format->param(defaults::event_switch) != nullptr)
    match.set(defaults::event_switch, true);
  if (format != nullptr && format->param("points.draw") != nullptr &&
      keys.find("points") == nullptr)
    match.set("points", Value::table({{"draw", 0.5}}));
  for (const Value& member : given.items)
    if (takes_key(format, member.key)) match.set(member.key, member);
  lay_over(match, keys);
  for (const char* key : {"groups", "top"}) match.erase(key);
  match.set("plugin", format != nullptr ? Value(format->name) : plugin);
  match.where = keys.where;
  return match;
}

bool is_for_a_phase(const Value& settings, const std::string& key, Catalog& catalog) {
  const std::vector<Value>& phases = settings["phases"].items;
  return std::any_of(phases.begin(), phases.end(), [&](const Value& phase) {
    return takes_key(format_named(phase["plugin"], catalog), key);
  });
}

}  // namespace

events::SetupFor event_setups(Catalog& catalog) {
  return [&catalog](const Value& settings) {
    require_installed(Kind::rule, settings["rule"]["plugin"], catalog);
    require_installed(Kind::format, settings["match"]["plugin"], catalog);
    Problems problems;
    return make_setup(settings, Purpose::read, catalog, problems);
  };
}

events::Phase checked_phase(const events::Data& data, std::uint32_t index, const Value& keys,
                            Catalog& catalog) {
  Problems problems;
  Section section(keys, cat("phases.", index + 1), keys.where, catalog.registry, problems);
  const auto count = [&](const char* key, double least) {
    return static_cast<std::uint32_t>(
        section.read(host_param(key, SIM_TYPE_INTEGER, least, least, max_players))
            .value_or(Value(1))
            .integer);
  };
  events::Phase phase{{}, count("groups", 1), count("top", 0)};
  problems.raise();
  const std::size_t players = players_in(data, index, phase.top);
  if (index == 0 && phase.top > 0)
    section.error("top", "the first phase has everybody; set it in the phase after");
  if (players < data.smallest_table())
    section.error("top",
                  cat("this lets only ", counted(players, "player"), " through, but a table needs ",
                      data.smallest_table()),
                  plainly("fewThrough", {{"count", data.smallest_table()}}));
  else if (players / phase.groups < data.smallest_table())
    section.error("groups",
                  cat(counted(players, "player"), " fill at most ",
                      counted(players / data.smallest_table(), "group")),
                  plainly("manyGroups", {{"count", players / data.smallest_table()}}));
  const Value match = match_of(keys, data.match, catalog);
  if (!has_stages(data, match["plugin"], catalog))
    section.error("plugin",
                  cat("the format ", quote(match["plugin"].text),
                      " has no stages; choose another, such as ", defaults::paper_format));
  problems.raise();

  const Setup setup = with_stand_ins(
      data.game, match, std::max<std::size_t>(players / phase.groups, data.seats()), catalog);
  phase.match = settings_of(setup)["match"];
  return phase;
}

events::Phase changed_phase(const events::Data& data, std::uint32_t index, const Value& changes,
                            Catalog& catalog) {
  const events::Phase& old = data.phases.at(index);
  const bool keeps_format = changes.find("plugin") == nullptr ||
                            fold(changes["plugin"].text) == fold(old.match["plugin"].text);
  Value keys = keeps_format ? old.match : Value::table();
  keys.set("groups", old.groups);
  keys.set("top", old.top);
  lay_over(keys, changes);
  return checked_phase(data, index, keys, catalog);
}

events::Event new_event(const Value& settings, const std::vector<std::string>& names,
                        Catalog& catalog) {
  events::Data data;
  Value game = settings;
  for (const char* key : {"players", "match", "phases"}) game.erase(key);
  const Setup setup = game_in({settings}, catalog);
  data.game = settings_of(setup);
  data.game.find("rule")->set("plugin", registered(setup.rule->part(), catalog)->name);
  data.title = setup.name;
  data.fewest_seats = fewest_seats(game, setup, catalog);
  for (const std::string& name : names) data.players.push_back({name});
  if (names.size() < data.smallest_table())
    throw BadValue(cat("a table needs ", data.smallest_table(), " players, but the list has ",
                       counted(names.size(), "name")),
                   plainly("fewNames", {{"count", data.smallest_table()}}));

  data.match = settings["match"].is(Value::Type::table) ? settings["match"] : Value::table();
  const Part* named = format_named(data.match["plugin"], catalog);
  std::vector<std::string> spare;  // keys that the variant's own format does not take
  for (const Value& member : data.match.items)
    if (!takes_key(named, member.key)) spare.push_back(member.key);
  if (named != nullptr) data.match.set("plugin", named->name);
  if (data.match.find("plugin") == nullptr || !has_stages(data, data.match["plugin"], catalog))
    data.match.set("plugin", defaults::paper_format);
  std::vector<Value> phases = settings["phases"].items;
  if (const Value* given = settings.find("phases");
      given != nullptr && !given->is(Value::Type::list))
    throw BadInput("phases: start each phase with [[phases]], in double brackets");
  if (phases.empty()) phases.push_back(Value::table());
  // A key that nobody takes is passed to the first phase, which reports it.
  for (const std::string& key : spare)
    if (key != "plugin" && !takes_key(format_named(data.match["plugin"], catalog), key) &&
        !is_for_a_phase(settings, key, catalog) && phases[0].is(Value::Type::table))
      phases[0].set(key, data.match[key]);
  for (const Value& keys : phases)
    data.phases.push_back(checked_phase(data, data.phases.size(), keys, catalog));
  for (const char* key : {"groups", "top"}) data.match.erase(key);
  return {data, event_setups(catalog)};
}

Value without_inherited_keys(Value settings, Catalog& catalog) {
  Value* match = settings.find("match");
  if (match == nullptr || settings.find("phases") == nullptr) return settings;
  const Part* format = format_named((*match)["plugin"], catalog);
  std::erase_if(match->items, [&](const Value& member) {
    return !takes_key(format, member.key) && is_for_a_phase(settings, member.key, catalog);
  });
  return settings;
}

}  // namespace sim
