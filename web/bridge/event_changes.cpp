#include "bridge/event_changes.hpp"

#include "base/problems.hpp"
#include "base/text.hpp"
#include "config/events.hpp"
#include "event/attendance.hpp"
#include "event/pairing.hpp"
#include "event/phases.hpp"
#include "event/results.hpp"

namespace sim {
namespace {

std::uint32_t index_in(const Value& value, std::size_t count) {
  if (!value.is(Value::Type::integer) || value.integer < 0 ||
      static_cast<std::uint64_t>(value.integer) >= count)
    throw BadInput("the event has no number " + quote(to_json(value)));
  return static_cast<std::uint32_t>(value.integer);
}

// The table is named by its players too, so that a late tap cannot land on another.
std::vector<events::Entry> entries_of(const events::Data& data, const Value& change) {
  const std::size_t stage = index_in(change["stage"], data.stages.size());
  const std::size_t table = index_in(change["table"], data.stages[stage].tables.size());
  const events::Table& seated = data.stages[stage].tables[table];
  std::vector<events::PlayerId> players;
  for (const Value& player : change["players"].items)
    players.push_back(index_in(player, data.players.size()));
  if (!seated.seats_just(players))
    throw BadValue("that table has other players now", plainly("tableChanged"));

  events::Round round = events::Round::of(players);
  const std::string& ending = change["ending"].text;
  if (seated.is_bye()) {
    if (ending == "halfBye") round.ending = events::Ending::half_bye;
  } else if (ending != "none") {
    round.ending = ending == "walkover" ? events::Ending::walkover : events::Ending::played;
    for (std::size_t seat = 0; seat < players.size(); ++seat)
      round.result.ranks[seat] = index_in(change["ranks"].items.at(seat), players.size() + 1);
  }
  std::vector<events::Entry> entries;
  for (const Value& index : change["rounds"].items)
    entries.push_back({stage, table, index_in(index, seated.rounds.size()), round});
  return entries;
}

// A form shows the usual settings of a format, and sends what was changed from those.
events::Phase phase_from(events::Data data, std::uint32_t index, const Value& keys,
                         Catalog& catalog) {
  if (index == data.phases.size()) data.phases.emplace_back();
  if (data.phases[index].match["plugin"].text != keys["plugin"].text) {
    Value plain = Value::table();
    for (const char* key : {"plugin", "groups", "top"}) plain.set(key, keys[key]);
    data.phases[index] = checked_phase(data, index, plain, catalog);
  }
  return changed_phase(data, index, keys, catalog);
}

// One tap adds the phase and pairs its first stage, so one undo takes both back.
events::Notes go_on(events::Event& event, const Value& keys, Catalog& catalog) {
  const auto index = static_cast<std::uint32_t>(event.data.phases.size());
  return event.change(events::Note("didAddPhase", {{"phase", index + 1}}),
                      [&](events::Notes& notes) {
                        events::Event trial{event.data, event.setup_for};
                        events::add_phase(trial, phase_from(trial.data, index, keys, catalog));
                        notes = events::pair_next(trial, false);
                        event.data = trial.data;
                      });
}

}  // namespace

events::Notes apply_change(events::Event& event, const Value& change, Catalog& catalog) {
  const events::Data& data = event.data;
  const std::string& kind = change["kind"].text;
  const auto player = [&](const char* key) { return index_in(change[key], data.players.size()); };
  if (kind == "result") return events::enter_results(event, entries_of(data, change));
  if (kind == "next") return events::pair_next(event, change["force"].integer != 0);
  if (kind == "again") return events::pair_again(event);
  if (kind == "takeBack") return events::take_back_stage(event);
  if (kind == "undo") return {event.undo()};
  if (kind == "join") return events::join(event, change["name"].text);
  if (kind == "miss") return events::miss_stage(event, player("player"));
  if (kind == "leave") return events::leave(event, player("player"));
  if (kind == "rename") return events::rename(event, player("player"), change["name"].text);
  if (kind == "apart")
    return events::keep_apart(event, player("player"), player("other"),
                              change["apart"].integer != 0);
  if (kind == "goOn") return go_on(event, change["keys"], catalog);
  if (kind == "removePhase") return events::remove_phase(event);
  if (kind != "settings") throw BadInput("an event has no change " + quote(kind));
  const std::uint32_t phase = data.current_phase();
  return events::change_settings(event, change["title"].text, phase,
                                 phase_from(data, phase, change["keys"], catalog));
}

}  // namespace sim
