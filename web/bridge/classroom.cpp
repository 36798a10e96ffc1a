#include "bridge/classroom.hpp"

#include <map>

#include "base/text.hpp"
#include "bridge/setups.hpp"
#include "config/players.hpp"
#include "report/stage_plan.hpp"
#include "round/seeds.hpp"
#include "sheets/csv.hpp"
#include "sheets/sheet.hpp"

namespace sim {
namespace {

Value row_of(std::uint32_t stage, const std::vector<std::string>& players,
             std::span<const std::uint8_t> ranks = {}) {
  return Value::table(
      {{"stage", stage}, {"players", Value::list(players)}, {"ranks", Value::list(ranks)}});
}

// The cell Winner. Those who share the last rank go without saying.
Value winner_of(const Value& row) {
  std::map<std::int64_t, std::vector<std::string>> by_rank;
  for (std::size_t seat = 0;
       seat < std::min(row["ranks"].items.size(), row["players"].items.size()); ++seat)
    by_rank[row["ranks"].items[seat].integer].push_back(row["players"].items[seat].text);
  if (by_rank.size() < 2) return by_rank.empty() ? Value() : "draw";
  by_rank.erase(std::prev(by_rank.end()));
  std::vector<std::string> groups;
  groups.reserve(by_rank.size());
  for (const auto& [rank, names] : by_rank) groups.push_back(join(names, " & "));
  return join(groups, " > ");
}

// For a row that names no stage: that of its players' first table with a round left over.
std::uint32_t stage_for(const sim_result& row, std::vector<sim_table>& tables) {
  std::uint32_t stage = 1;
  for (sim_table& table : tables) {
    if (in_order({table.players, table.count}) != in_order({row.players, row.seats})) continue;
    stage = table.stage + 1;
    if (table.rounds == 0) continue;
    --table.rounds;
    break;
  }
  return stage;
}

}  // namespace

Classroom::Classroom(const Value& event, Catalog& catalog) : event_(event), catalog_(catalog) {
  for (const Value& name : event["names"].items) names_.add(name.text);
}

std::string Classroom::sheet() const {
  std::size_t seats = SIM_MIN_SEATS;
  for (const Value& row : event_["rows"].items)
    seats = std::max(seats, row["players"].items.size());
  std::vector<std::vector<Value>> rows{sheet_header(seats)};
  for (const Value& row : event_["rows"].items) {
    const std::vector<Value>& players = row["players"].items;
    std::vector<Value>& cells = rows.emplace_back(std::vector{row["stage"], row["table"]});
    cells.insert(cells.end(), players.begin(), players.end());
    if (players.size() == 1) cells.emplace_back("BYE");
    cells.resize(2 + seats);
    cells.push_back(players.size() > 1 ? winner_of(row) : Value());
  }
  return csv_of(rows);
}

Report Classroom::report(const std::vector<std::string>& files, bool to_pair) {
  return gather({files, "", names_, nullptr,
                 [&](const std::vector<std::string>& players) {
                   return people_setup(event_["game"], catalog_, people_called(players),
                                       event_["match"]);
                 },
                 to_pair});
}

Value Classroom::standings() {
  return report({stored("results.csv", sheet())}, false).standings->describe();
}

Value Classroom::pair() {
  const Report so_far = report({stored("results.csv", sheet())}, true);
  std::vector<std::uint8_t> is_absent(names_.all().size());
  for (const Value& name : event_["absent"].items)
    if (const auto player = names_.find(name.text)) is_absent[*player] = 1;
  const std::uint64_t seed = seeds::of_format(event_["seed"].integer);
  const std::vector<sim_table> tables = so_far.stages.next(*so_far.setup->format, seed, is_absent);
  Value rows = Value::list();
  if (tables.empty()) return rows;
  const StagePlan plan(so_far, tables, is_absent, seed);
  for (const std::vector<StagePlan::Table>* group : {&plan.tables, &plan.byes})
    for (const StagePlan::Table& table : *group)
      for (const std::vector<std::string>& players : table.rounds)
        rows.items.push_back(row_of(plan.stage, players));
  return rows;
}

Value Classroom::files() {
  std::vector<std::vector<Value>> names{{"Name"}};
  for (const std::string& name : names_.all()) names.push_back({name});
  const std::string results = sheet();
  const Report now = report({stored("results.csv", results)}, false);
  return Value::table({{"results", results},
                       {"names", csv_of(names)},
                       {"standings", csv_of(standings_sheet(*now.standings))}});
}

Value Classroom::open(const Value& sheets) {
  std::vector<std::string> files;
  std::vector<SheetRow> read;
  for (const Value& each : sheets.items) {
    files.push_back(stored(each["name"].text, each["text"].text));
    for (const SheetRow& row : read_sheet(each["text"].text, files.back(), names_, false).rows)
      read.push_back(row);
  }
  std::vector<sim_table> tables = report(files, true).stages.tables();
  Value rows = Value::list();
  for (const SheetRow& row : read) {
    std::vector<std::string> players;
    for (const std::uint32_t player : std::span(row.result.players, row.result.seats))
      players.push_back(names_.all()[player]);
    const std::uint32_t stated = row.stage > 0 ? row.stage : row.round;
    rows.items.push_back(row_of(stated > 0 ? stated : stage_for(row.result, tables), players,
                                {row.result.ranks, row.is_unplayed() ? 0 : row.result.seats}));
  }
  return Value::table({{"names", Value::list(names_.all())}, {"rows", rows}});
}

}  // namespace sim
