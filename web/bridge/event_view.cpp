#include "bridge/event_view.hpp"

#include <sim/elimination.hpp>

#include "event/pairing.hpp"
#include "event/phases.hpp"
#include "event/places.hpp"

namespace sim {
namespace {

Value round_view(const events::Round& round, const Teams& teams) {
  constexpr std::array endings{"none", "played", "walkover", "halfBye"};
  const int seats = static_cast<int>(round.result.seats);
  Value sides = Value::list();
  for (int seat = 0; seat < seats; ++seat) {
    if (teams.first(seat) != seat) continue;
    Value& side = sides.items.emplace_back(Value::list());
    for (const int partner : Bits{teams.of(seat)})
      if (partner < seats) side.items.emplace_back(partner);
  }
  return Value::table({{"players", Value::list(round.players())},
                       {"sides", sides},
                       {"ending", endings.at(static_cast<std::size_t>(round.ending))},
                       {"ranks", Value::list(std::span(round.result.ranks, round.result.seats))}});
}

Value stage_view(const events::Event& event, std::size_t index, const Teams& teams) {
  const events::Stage& stage = event.data.stages[index];
  const bool has_groups = event.data.phases[stage.phase].fields.size() > 1;
  Value tables = Value::list();
  for (const events::Table& table : stage.tables) {
    Value rounds = Value::list();
    for (const events::Round& round : table.rounds)
      rounds.items.push_back(round_view(round, teams));
    tables.items.push_back(
        Value::table({{"desk", table.desk},
                      {"group", has_groups ? events::group_name(table.group) : ""},
                      {"finished", table.is_finished()},
                      {"rounds", rounds}}));
  }
  const events::Progress progress = events::progress_at(event, index);
  return Value::table({{"phase", stage.phase},
                       {"number", progress.stage},
                       {"planned", progress.planned},
                       {"playsOn", stage.plays_on},
                       {"played", stage.has_been_played()},
                       {"tables", tables}});
}

Value player_view(const events::Data& data, const events::Entrant& entrant) {
  const bool is_away = !data.stages.empty() && !data.stages.back().is_finished() &&
                       events::has(entrant.away, data.stages.size() - 1);
  const char* presence = entrant.misses_next || is_away ? "absent" : "here";
  return Value::table({{"name", entrant.name},
                       {"presence", entrant.has_left ? "left" : presence},
                       {"apart", Value::list(entrant.apart)}});
}

Value ranking_view(const Standings& standings, const std::vector<events::PlayerId>* members) {
  Value rows = Value::list();
  for (const Standing* standing : standings.in_order()) {
    const auto index = static_cast<events::PlayerId>(standing - standings.players.data());
    Value tiebreak;
    if (const auto which = standings.deciding_tiebreak(*standing))
      tiebreak = Value::table({{"name", standings.tiebreaks[*which]},
                               {"value", standing->tiebreaks[*which].value_or(0)}});
    rows.items.push_back(Value::table({{"player", members != nullptr ? (*members)[index] : index},
                                       {"place", standing->place},
                                       {"points", standing->points},
                                       {"tiebreak", tiebreak}}));
  }
  return rows;
}

// Of two who met, the one with the better place went through.
Value bracket_view(const events::Group& group) {
  const auto place = [&](int member) {
    return member == SIM_NOBODY ? UINT32_MAX : group.standings->players[member].place;
  };
  Value columns = Value::list();
  std::vector<int> slots = seeded_places(static_cast<int>(group.members.size()));
  for (std::uint32_t stage = 0; !slots.empty(); ++stage) {
    Value& column = columns.items.emplace_back(Value::list());
    for (const int member : slots)
      column.items.push_back(member == SIM_NOBODY ? Value() : Value(group.members[member]));
    std::vector<int> through;
    for (std::size_t slot = 0; slot + 1 < slots.size(); slot += 2) {
      const int one = slots[slot];
      const int two = slots[slot + 1];
      const int better = place(one) < place(two) ? one : two;
      through.push_back(stage < group.stages.count() && place(one) != place(two) ? better
                                                                                 : SIM_NOBODY);
    }
    slots = through;
  }
  return columns;
}

Value phase_view(const events::Data& data, std::uint32_t index, const events::Places& places) {
  const events::Phase& phase = data.phases[index];
  Value fields = Value::list();
  bool eliminates = false;
  for (const events::Group& group : places.groups) {
    if (group.phase != index) continue;
    eliminates = group.setup->format->eliminates();
    fields.items.push_back(Value::table(
        {{"name", phase.fields.size() > 1 ? events::group_name(group.number) : ""},
         {"ranking", ranking_view(*group.standings, &group.members)},
         {"bracket", group.setup->format->has_bracket() ? bracket_view(group) : Value::list()}}));
  }
  return Value::table({{"format", phase.match["plugin"]},
                       {"match", phase.match},
                       {"groups", phase.groups},
                       {"top", phase.top},
                       {"eliminates", eliminates},
                       {"hasResult", events::has_result(data, index)},
                       {"fields", fields}});
}

}  // namespace

Value view_of(const events::Notes& notes) {
  Value list = Value::list();
  for (const events::Note& note : notes) list.items.push_back(note.describe());
  return list;
}

Value view_of(const events::Event& event) {
  const events::Data& data = event.data;
  const events::Places places = events::places_in(event);
  const Teams teams = event.setup().rule->teams();
  Value players = Value::list();
  for (const events::Entrant& entrant : data.players)
    players.items.push_back(player_view(data, entrant));
  Value phases = Value::list();
  for (std::uint32_t phase = 0; phase < data.phases.size(); ++phase)
    phases.items.push_back(phase_view(data, phase, places));
  Value stages = Value::list();
  for (std::size_t stage = 0; stage < data.stages.size(); ++stage)
    stages.items.push_back(stage_view(event, stage, teams));
  const std::optional<events::Note> last = event.last_change();
  return Value::table({{"title", data.title},
                       {"game", data.game},
                       {"players", players},
                       {"phases", phases},
                       {"stages", stages},
                       {"ranking", ranking_view(*places.whole, nullptr)},
                       {"over", places.whole->finished},
                       {"winners", Value::list(places.whole->winners())},
                       {"remarks", view_of(places.notes)},
                       {"lastChange", last ? last->describe() : Value()}});
}

}  // namespace sim
