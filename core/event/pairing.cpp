#include "event/pairing.hpp"

#include "base/text.hpp"
#include "event/draw.hpp"
#include "event/group.hpp"

namespace sim::events {
namespace {

// What the formats of a phase's groups ask for. Tables that play on hold the other groups up.
Stage due_in(const Event& event, std::uint32_t phase, bool heeds_absences) {
  constexpr std::uint64_t max_rounds = 2000;
  Stage fresh{phase, false, {}};
  Stage level{phase, true, {}};
  std::uint64_t rounds = 0;
  for (const Group& group : groups_of(event, phase))
    for (const sim_table& table : group.due(heeds_absences)) {
      rounds += table.rounds;
      if (rounds > max_rounds)
        throw Refusal(Note("tooManyRounds", {{"count", grouped(max_rounds)}}));
      (table.stage < group.stages.count() ? level : fresh).tables.push_back(group.seated(table));
    }
  return level.tables.empty() ? fresh : level;
}

void require_results(const Event& event) {
  constexpr std::size_t most_named = 20;
  const std::vector<Table>& tables = event.data.stages.back().tables;
  std::vector<std::string> missing;
  for (std::size_t index = 0; index < tables.size(); ++index) {
    std::vector<std::string> names;
    for (const PlayerId player : tables[index].players()) names.push_back(event.name(player));
    if (!tables[index].is_finished())
      missing.push_back(cat("table ", index + 1, " (", sim::join(names, ", "), ')'));
  }
  if (const std::size_t count = missing.size(); count > most_named) {
    missing.resize(most_named);
    missing.push_back(cat(count - most_named, " more"));
  }
  if (!missing.empty())
    throw Refusal(Note("resultsMissing",
                       {{"stage", event.data.stages.size()}, {"tables", Value::list(missing)}}));
}

// A fixed schedule pairs a table that was left without a result again, and the old one then goes.
void drop_postponed(Data& data, const Table& fresh) {
  for (Stage& stage : std::span(data.stages).first(data.stages.size() - 1))
    if (stage.phase == data.current_phase())
      std::erase_if(stage.tables, [&](const Table& old) {
        return !old.is_bye() && !old.has_result() && old.seats_just(fresh.players());
      });
}

void store_stage(Event& event, const Stage& due, Notes& notes) {
  Data& data = event.data;
  data.stages.push_back({due.phase, due.plays_on, {}});
  const auto number = static_cast<std::uint32_t>(data.stages.size() - 1);
  for (PlayerId player = 0; player < data.players.size(); ++player)
    if (Entrant& entrant = data.players[player];
        entrant.misses_next && (!due.plays_on || due.table_of(player) < due.tables.size())) {
      entrant.misses_next = false;
      entrant.away.push_back(number);
    }
  const Setup setup = event.setup();
  for (Table table : due.tables) {
    give_walkovers(data, table);
    remark_on(event, table, setup.format->pairs_by_points(), notes);
    if (!setup.format->seats_by_results()) drop_postponed(data, table);
    add_table(data, std::move(table));
  }
}

std::size_t players_going_on(const Event& event, std::uint32_t phase) {
  Notes ignored;
  return entrants_of(event, phase + 1, ignored).size();
}

bool is_last_phase(const Event& event, std::uint32_t phase) {
  return phase + 1 == event.data.phases.size() ||
         players_going_on(event, phase) < event.data.smallest_table();
}

void pair_stage(Event& event, Notes& notes) {
  Data& data = event.data;
  for (std::uint32_t phase = data.current_phase();; ++phase) {
    if (data.phases[phase].fields.empty())
      data.phases[phase].fields = draw_fields(event, phase, notes);
    if (const Stage due = due_in(event, phase, true); !due.tables.empty())
      return store_stage(event, due, notes);
    std::vector<PlayerId> away;
    for (PlayerId player = 0; player < data.players.size(); ++player)
      if (data.players[player].misses_next) away.push_back(player);
    if (!away.empty() && !due_in(event, phase, false).tables.empty())
      throw Refusal(Note("nobodyToPair", {{"names", event.names(away)}}));
    if (is_last_phase(event, phase)) throw Refusal(Note("isOver"));
  }
}

}  // namespace

void give_walkovers(const Data& data, Table& table) {
  if (table.is_bye() || !data.lacks_somebody(table)) return;
  for (Round& round : table.rounds) {
    if (round.ending != Ending::none) continue;
    round.ending = Ending::walkover;
    for (std::size_t seat = 0; seat < round.result.seats; ++seat)
      round.result.ranks[seat] = data.is_missing(round.players()[seat]) ? 2 : 1;
  }
}

void add_table(Data& data, Table table) {
  std::vector<Table>& tables = data.stages.back().tables;
  std::vector<bool> is_taken(tables.size() + 2);
  for (const Table& other : tables)
    if (other.desk < is_taken.size()) is_taken[other.desk] = true;
  table.desk = table.is_bye()
                   ? 0
                   : std::find(is_taken.begin() + 1, is_taken.end(), false) - is_taken.begin();
  const auto place = table.is_bye()
                         ? tables.end()
                         : std::find_if(tables.begin(), tables.end(),
                                        [](const Table& other) { return other.is_bye(); });
  tables.insert(place, std::move(table));
}

void drop_stage(Data& data) {
  data.stages.pop_back();
  for (Entrant& entrant : data.players)
    if (std::erase(entrant.away, data.stages.size()) > 0 && !entrant.has_left)
      entrant.misses_next = true;
  for (std::size_t phase = data.stages.empty() ? 0 : data.current_phase() + 1;
       phase < data.phases.size(); ++phase)
    data.phases[phase].fields.clear();
}

void remark_on(const Event& event, const Table& table, bool avoids_repeats, Notes& notes) {
  const Data& data = event.data;
  const std::span<const PlayerId> players = table.players();
  for (std::size_t a = 0; a < players.size(); ++a)
    for (std::size_t b = a + 1; b < players.size(); ++b) {
      const auto met_in = [&](const Stage& stage) {
        const std::size_t at = stage.table_of(players[a]);
        return stage.phase == data.current_phase() && at < stage.tables.size() &&
               (stage.tables[at].any_round(Ending::played) || !stage.tables[at].is_finished()) &&
               has(stage.tables[at].players(), players[b]);
      };
      const char* kind =
          has(data.players[players[a]].apart, players[b]) ? "notApart"
          : avoids_repeats && std::any_of(data.stages.begin(), data.stages.end() - 1, met_in)
              ? "meetAgain"
              : nullptr;
      if (kind != nullptr)
        notes.push_back(Note(kind, {{"names", event.names(std::array{players[a], players[b]})}}));
    }
}

bool follow_correction(Event& event, Notes& notes) {
  Data& data = event.data;
  const Stage old = data.stages.back();
  data.stages.pop_back();
  const Stage due = data.stages.back().is_finished() ? due_in(event, old.phase, false) : Stage();
  data.stages.push_back(old);
  const auto is_in = [](const Stage& stage, const Table& table) {
    return std::any_of(stage.tables.begin(), stage.tables.end(),
                       [&](const Table& other) { return other.seats_just(table.players()); });
  };
  const auto is_stale = [&](const Table& table) {
    return due.plays_on != old.plays_on || !is_in(due, table);
  };
  if (std::any_of(old.tables.begin(), old.tables.end(), [&](const Table& table) {
        return is_stale(table) && table.any_round(Ending::played);
      }))
    return false;

  if (due.plays_on != old.plays_on || due.tables.empty()) {
    notes.push_back(Note("stageDropped", {{"stage", data.stages.size()}}));
    drop_stage(data);
    return true;
  }
  bool changed = std::erase_if(data.stages.back().tables, is_stale) > 0;
  for (Table table : due.tables)
    if (!is_in(old, table)) {
      give_walkovers(data, table);
      add_table(data, std::move(table));
      changed = true;
    }
  if (!changed) return false;
  std::vector<Table>& tables = data.stages.back().tables;
  std::stable_sort(tables.begin(), tables.end(), [](const Table& a, const Table& b) {
    return a.desk - 1 < b.desk - 1;
  });  // a bye's 0 wraps round
  notes.push_back(Note("stageChanged", {{"stage", data.stages.size()}}));
  return true;
}

Notes pair_next(Event& event, bool force) {
  const std::size_t before = event.data.stages.size();
  return event.change(Note("didPair", {{"stage", before + 1}}), [&](Notes& notes) {
    if (before > 0 && !force) require_results(event);
    // The format would only ask for the same replay once more.
    if (before > 0 && !event.data.is_loose && event.data.stages.back().plays_on &&
        !event.data.stages.back().is_finished())
      throw Refusal(Note("replayFirst"));
    pair_stage(event, notes);
    for (std::size_t stage = 0; stage < before && !event.data.is_loose; ++stage)
      if (!event.data.stages[stage].is_finished())
        notes.push_back(Note("staysOpen", {{"stage", stage + 1}}));
  });
}

Notes pair_again(Event& event) {
  const std::size_t stage = event.data.stages.size();
  if (stage == 0) throw Refusal(Note("noStage"));
  if (event.data.stages.back().has_been_played())
    throw Refusal(Note("stagePlayed", {{"stage", stage}}));
  return event.change(Note("didPair", {{"stage", stage}}), [&](Notes& notes) {
    const std::vector<Table>& tables = event.data.stages.back().tables;
    if (std::any_of(tables.begin(), tables.end(), [](const Table& table) {
          return table.has_result() || table.any_round(Ending::half_bye);
        }))
      notes.push_back(Note("entriesDropped", {{"stage", stage}}));
    drop_stage(event.data);
    pair_stage(event, notes);
  });
}

Notes take_back_stage(Event& event) {
  if (event.data.stages.empty()) throw Refusal(Note("noStage"));
  return event.change(Note("didTakeBack", {{"stage", event.data.stages.size()}}),
                      [&](Notes&) { drop_stage(event.data); });
}

bool is_phase_over(const Event& event) {
  if (event.data.stages.empty() || !event.data.stages.back().is_finished()) return false;
  const std::vector<Group> groups = groups_of(event, event.data.current_phase());
  return std::all_of(groups.begin(), groups.end(),
                     [](const Group& group) { return group.is_over(); });
}

bool is_over(const Event& event) {
  return is_phase_over(event) && is_last_phase(event, event.data.current_phase());
}

Progress progress_at(const Event& event, std::size_t stage) {
  const Data& data = event.data;
  const std::uint32_t phase = data.stages[stage].phase;
  const auto counts = [&](const Stage& each) { return each.phase == phase && !each.plays_on; };
  Progress progress{static_cast<std::uint32_t>(std::count_if(
      data.stages.begin(), data.stages.begin() + static_cast<std::ptrdiff_t>(stage) + 1, counts))};
  const auto& largest =
      *std::max_element(data.phases[phase].fields.begin(), data.phases[phase].fields.end(),
                        [](const auto& a, const auto& b) { return a.size() < b.size(); });
  const std::uint32_t planned = event.setup_of(phase, largest)->format->planned_stages();
  progress.planned = planned >= progress.stage ? planned : 0;
  return progress;
}

}  // namespace sim::events
