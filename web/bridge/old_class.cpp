#include "bridge/old_class.hpp"

#include <map>

#include "base/encoding.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/events.hpp"
#include "config/players.hpp"
#include "sheets/csv.hpp"
#include "sheets/event_sheets.hpp"
#include "sheets/sheet.hpp"
#include "sheets/sheet_result.hpp"

namespace sim {
namespace {

// Any `points` that is given, even an empty one, keeps a draw from being worth a half.
events::Event with_old_points(const Value& request, const std::vector<std::string>& names,
                              Catalog& catalog) {
  Value settings = request["game"];
  Value& match = settings.set("match", request["match"]);
  if (match.find("points") == nullptr) match.set("points", Value::table());
  return new_event(settings, names, catalog);
}

std::string allowed_name(std::string_view name) {
  std::string fitting;
  for (std::string longer; !name.empty(); fitting = longer) {
    append_code(longer, take_code(name));
    if (!is_player_name(longer)) break;
  }
  return is_blank(fitting) ? fitting + "#1" : fitting;
}

// That page took invisible characters to tell names apart, and some signs to be narrower.
std::vector<std::string> mended(const Value& names) {
  std::vector<Player> players;
  for (const Value& name : names.items) players.emplace_back().name = allowed_name(name.text);
  tell_apart(players, false);
  std::vector<std::string> allowed;
  allowed.reserve(players.size());
  for (const Player& player : players) allowed.push_back(player.name);
  return allowed;
}

using Ids = std::map<std::string, events::PlayerId>;

std::vector<Value> sheet_row(const Value& row, const Ids& ids, const events::Event& event) {
  std::vector<events::PlayerId> players;
  for (const Value& name : row["players"].items)
    if (const auto id = ids.find(name.text); id != ids.end()) players.push_back(id->second);
  const std::vector<Value>& ranks = row["ranks"].items;
  if (players.empty() || players.size() != row["players"].items.size() ||
      players.size() > SIM_MAX_SEATS || (!ranks.empty() && ranks.size() != players.size()))
    throw BadInput("a table does not fit the list of names");
  events::Round round = events::Round::of(players);
  if (!ranks.empty() && players.size() > 1) round.ending = events::Ending::played;
  for (std::size_t seat = 0; seat < ranks.size(); ++seat)
    round.result.ranks[seat] = static_cast<std::uint8_t>(ranks[seat].integer);

  const std::vector<std::string> names = names_at(event, round);
  std::vector<Value> cells{row["stage"], row["table"]};
  cells.insert(cells.end(), names.begin(), names.end());
  if (names.size() == 1) cells.emplace_back("BYE");
  cells.resize(2 + SIM_MAX_SEATS);
  if (round.ending == events::Ending::played) cells.emplace_back(result_cell(round, names));
  return cells;
}

}  // namespace

events::Event event_of_sheets(const Value& request, NameList names, Catalog& catalog) {
  std::vector<std::pair<std::string, std::string>> sheets;
  NameList written;
  std::size_t seats = 0;
  for (const Value& sheet : request["sheets"].items) {
    const auto& [file, text] = sheets.emplace_back(sheet["name"].text, sheet["text"].text);
    for (const SheetRow& row : read_sheet(text, file, written, false).rows)
      seats = std::max(seats, row.game.players().size());
  }
  if (names.all().empty()) names = written;
  // The sheets may have only first names where the list has surnames too.
  std::map<std::uint32_t, std::string> short_names;
  for (const std::string& name : written.all()) short_names[names.admit(name)] = name;
  std::vector<std::string> spelt = names.all();
  for (const auto& [player, name] : short_names) spelt[player] = name;

  const events::Event fresh = with_old_points(request, spelt, catalog);
  if (seats > fresh.data.seats())
    throw BadValue(
        cat("These sheets have tables of ", seats, " players, so choose the game that was played."),
        plainly("otherGame", {{"count", seats}}));
  events::Event event = event_from_sheets(fresh, sheets);
  for (const auto& [player, name] : short_names)
    event.data.players[player].name = names.all()[player];
  return event;
}

events::Event event_of_stored_class(const Value& stored, Catalog& catalog) {
  const events::Event fresh = with_old_points(stored, mended(stored["names"]), catalog);
  Ids ids;
  for (events::PlayerId id = 0; const Value& name : stored["names"].items)
    ids.emplace(name.text, id++);
  std::vector<std::vector<Value>> rows{sheet_header(SIM_MAX_SEATS)};
  for (const Value& row : stored["rows"].items) rows.push_back(sheet_row(row, ids, fresh));
  const std::string sheet = csv_of(rows);
  events::Event event = event_from_sheets(fresh, {{"class", decode_text(sheet).text}});
  // There, an absence lasted until its tick was taken away.
  for (const Value& name : stored["absent"].items)
    if (const auto id = ids.find(name.text); id != ids.end())
      event.data.players[id->second].has_left = true;
  return event;
}

}  // namespace sim
