// The standings as --json prints them.
#include <cmath>

#include "match/lasting_teams.hpp"
#include "match/standings.hpp"

namespace sim {
namespace {

Value described(const Results& results) {
  return Value::table(
      {{"wins", results.wins}, {"draws", results.draws}, {"losses", results.losses}});
}

void set_elo(Value& table, const std::string& key, const std::optional<Elo>& elo) {
  table.set(key, elo ? Value(elo->rating) : Value());
  table.set(key + "_interval", elo ? Value::list(std::array{elo->low, elo->high}) : Value());
}

Value described(const Standing& standing, const Standings& standings) {
  Value entry = Value::table({{"name", standing.name}});
  const Value results = described(standing.results);
  for (const Value& member : results.items) entry.set(member.key, member);
  entry.set("byes", standing.byes);
  entry.set("walkovers", standing.walkovers);
  entry.set("forfeits", standing.forfeits);
  entry.set("points", standing.points);
  entry.set("place", standing.place);
  if (standing.phase > 0) entry.set("phase", standing.phase);
  if (standing.moved) entry.set("moved", *standing.moved);
  Value& tiebreaks = entry.set("tiebreaks", Value::table());
  for (std::size_t i = 0; i < standing.tiebreaks.size(); ++i)
    tiebreaks.set(standings.tiebreaks[i],
                  standing.tiebreaks[i] ? Value(*standing.tiebreaks[i]) : Value());
  set_elo(entry, "elo", standings.elo(standing));
  set_elo(entry, "rating", standing.rating);
  entry.set("rating_group", standing.rating ? Value(standing.group) : Value());
  entry.set("time", standings.timed ? Value(std::round(standing.seconds * 1e3) / 1e3) : Value());
  Value& by_seat = entry.set("by_seat", Value::list());
  for (int seat = 0; seat < standings.seats; ++seat)
    by_seat.items.push_back(described(standing.by_seat[seat]));
  return entry;
}

Value stages_of(const Standings& standings) {
  Value stages = Value::list();
  for (const sim_table& table : standings.tables) {
    while (stages.items.size() <= table.stage)
      stages.items.push_back(Value::table({{"stage", stages.items.size() + 1},
                                           {"tables", Value::list()},
                                           {"points", Value::list()},
                                           {"byes", Value::list()}}));
    Value& stage = stages.items[table.stage];
    Value names = Value::list();
    for (const std::uint32_t player : std::span(table.players, table.count))
      names.items.emplace_back(standings.players[player].name);
    stage.find(table.count == 1 ? "byes" : "tables")
        ->items.push_back(table.count == 1 ? names.items[0] : names);
    if (table.count > 1)
      stage.find("points")->items.push_back(
          table.rounds > 0 ? Value::list(std::span(table.points, table.count)) : Value());
  }
  return stages;
}

Value teams_by_name(const Standings& standings) {
  Value teams = Value::list();
  for (const std::vector<std::uint32_t>& team : lasting_teams(standings)) {
    Value& names = teams.items.emplace_back(Value::list());
    for (const std::uint32_t player : team)
      names.items.emplace_back(standings.players[player].name);
  }
  return teams;
}

}  // namespace

Value Standings::describe() const {
  Value json = Value::table({{"seed", seed ? Value(*seed) : Value()},
                             {"rounds", rounds},
                             {"finished", finished},
                             {"winners", Value::list(winners())},
                             {"seat_wins", Value::list(std::span(seat_wins.data(), seats))},
                             {"distinct_games", known_games_ > 0 ? Value(games_.size()) : Value()},
                             {"verdict", verdict.empty() ? Value() : Value(verdict)},
                             {"no_verdict", no_verdict.empty() ? Value() : Value(no_verdict)},
                             {"forfeited_rounds", forfeited_rounds},
                             {"unplayed", unplayed},
                             {"unequal_rounds", unequal_turns().has_value()}});
  set_elo(json, "seat_advantage", seat_advantage);
  Value& list = json.set("players", Value::list());
  for (const Standing& standing : players) list.items.push_back(described(standing, *this));
  if (const Value teams = teams_by_name(*this); !teams.items.empty()) json.set("teams", teams);
  json.set("stages", stages_of(*this));
  if (!gauge.key.empty() && json.find(gauge.key) == nullptr) {
    json.set(gauge.key, gauge.value);
    json.set(gauge.key + "_bounds", Value::list(std::array{gauge.low, gauge.high}));
  }
  return json;
}

}  // namespace sim
