#include "report/stage_plan.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "report/board_picture.hpp"
#include "report/html.hpp"
#include "report/template.hpp"
#include "sheets/sheet.hpp"

namespace sim {

StagePlan::StagePlan(const Report& report, const std::vector<sim_table>& next,
                     std::span<const std::uint8_t> is_absent, std::uint64_t seed)
    : stage(next[0].stage + 1) {
  constexpr std::uint64_t max_rows = 2000;
  const std::vector<Standing>& players = report.standings->players;
  std::vector<bool> is_listed(players.size());
  std::uint64_t rows = 0;
  for (const sim_table& table : next) {
    rows += table.rounds;
    if (rows > max_rows)
      throw BadInput(
          cat("match.rounds: a stage on paper has at most ", grouped(max_rows), " rounds in all"));
    Table& planned =
        (table.count == 1 ? byes : tables).emplace_back(Table{{}, report.stages.played_at(table)});
    for (std::uint64_t round = 0; round < table.rounds; ++round) {
      const sim_seating seating =
          table.count == 1 ? sim_seating{{table.players[0]}, 0, 0}
                           : report.setup->format->seat(table, planned.played_before + round, seed);
      std::vector<std::string>& names = planned.rounds.emplace_back();
      for (const std::uint32_t player : std::span(seating.players, table.count)) {
        if (player >= players.size())
          throw Failure(report.setup->format->part().label + " seated an unknown player");
        names.push_back(players[player].name);
        is_listed[player] = true;
      }
    }
  }
  for (std::size_t player = 0; player < players.size(); ++player)
    if (!is_listed[player] && (is_absent[player] != 0 || !report.standings->has_bracket))
      (is_absent[player] != 0 ? absent : resting).push_back(players[player].name);
}

namespace {

std::vector<std::string> names_with_byes(const StagePlan& plan) {
  std::vector<std::string> names;
  names.reserve(plan.byes.size());
  for (const StagePlan::Table& bye : plan.byes) names.push_back(bye.rounds[0][0]);
  return names;
}

}  // namespace

std::vector<std::string> StagePlan::notes() const {
  std::vector<std::string> lines;
  if (!tables.empty() && tables[0].played_before > 0)
    lines.emplace_back("These tables are level, and play on.");
  if (!tables.empty() && tables[0].rounds.size() > 1)
    lines.push_back(
        cat("Each table plays ", tables[0].rounds.size(), " rounds, seated as on the sheet."));
  for (const auto& [what, names] : {std::pair("A bye: ", names_with_byes(*this)),
                                    {"Not playing: ", resting},
                                    {"Absent: ", absent}})
    if (!names.empty()) lines.push_back(cat(what, listed(names, "and"), '.'));
  return lines;
}

// A bye has a row for each round too, so that the sheet alone gives its points.
std::vector<std::vector<Value>> StagePlan::sheet() const {
  const std::size_t seats =
      tables.empty() ? std::size_t{SIM_MIN_SEATS} : tables[0].rounds[0].size();
  std::vector<std::vector<Value>> rows{sheet_header(seats)};
  int number = 0;
  for (const std::vector<Table>* group : {&tables, &byes})
    for (const Table& table : *group) {
      ++number;
      for (const std::vector<std::string>& names : table.rounds) {
        std::vector<Value>& row = rows.emplace_back(std::vector<Value>{stage, number});
        row.insert(row.end(), names.begin(), names.end());
        if (group == &byes) row.emplace_back("BYE");
      }
    }
  return rows;
}

Value StagePlan::describe() const {
  Value list = Value::list();
  for (const Table& table : tables) list.items.push_back(Value::list(table.rounds[0]));
  return Value::table(
      {{"stage", stage}, {"tables", list}, {"byes", Value::list(names_with_byes(*this))}});
}

std::string StagePlan::html(const Report& report, const std::string& rules) const {
  Value list = Value::list();
  Value cards = Value::list();
  for (const Table& table : tables) {
    const std::size_t number = list.items.size() + 1;
    const std::vector<std::string>& first = table.rounds[0];
    list.items.push_back(
        Value::table({{"number", number},
                      {"first", first[0]},
                      {"others", join({first.begin() + 1, first.end()}, ", then ")}}));
    for (std::uint64_t round = table.played_before;
         const std::vector<std::string>& names : table.rounds) {
      Value seats = Value::list();
      for (const std::string& name : names)
        seats.items.push_back(Value::table(
            {{"seat", seats.items.size() + 1}, {"name", name}, {"starts", seats.items.empty()}}));
      const bool is_only = ++round == 1 && table.rounds.size() == 1;
      cards.items.push_back(Value::table(
          {{"number", number}, {"round", is_only ? Value() : Value(round)}, {"seats", seats}}));
    }
  }
  const Template body(
#include "pairing.html.inc"
  );
  return html_page(
      cat("stage ", stage),
      body.render(Value::table(
          {{"stage", stage},
           {"tables", list},
           {"notes", Value::list(notes())},
           {"rules", rules},
           {"standings",
            report.stages.count() > 0 ? Value(standings_html(*report.standings)) : Value()},
           {"cards", cards},
           {"board", board_svg(Scene(*report.setup, {}), false)}})));
}

}  // namespace sim
