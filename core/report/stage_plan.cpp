#include "report/stage_plan.hpp"

#include "base/text.hpp"
#include "event/group.hpp"
#include "event/pairing.hpp"
#include "report/board_picture.hpp"
#include "report/html.hpp"
#include "report/template.hpp"
#include "sheets/event_sheets.hpp"
#include "sheets/sheet_result.hpp"

namespace sim {
namespace {

std::string heading_of(const events::Event& event, std::size_t index) {
  const events::Data& data = event.data;
  if (data.is_loose) return cat("Stage ", data.number_of(index));
  const events::Progress progress = events::progress_at(event, index);
  const std::string planned = progress.planned > 0 ? cat(" of ", progress.planned) : "";
  if (progress.stage == index + 1 && data.phases.size() == 1)
    return cat("Stage ", progress.stage, planned);
  const std::string& format = data.phases[data.stages[index].phase].match["plugin"].text;
  return cat("Stage ", index + 1, " (",
             data.phases.size() > 1 ? cat("phase ", data.stages[index].phase + 1, ", ") : "",
             printable(format), ": stage ", progress.stage, planned, ')');
}

StagePlan::Table planned(const events::Event& event, const events::Table& table,
                         const Teams& teams) {
  StagePlan::Table plan;
  std::vector<std::string> results;
  for (const events::Round& round : table.rounds) {
    const std::string cell = result_cell(round, plan.rounds.emplace_back(names_at(event, round)));
    results.push_back(cell.empty() ? "?" : cell);
  }
  if (table.has_result()) plan.result = join(results, ", ");
  std::vector<std::string> sides;
  for (int seat = 0; seat < std::ssize(plan.rounds[0]); ++seat) {
    if (teams.first(seat) != seat) continue;
    std::vector<std::string> team;
    for (const int partner : Bits{teams.of(seat)})
      if (partner < std::ssize(plan.rounds[0])) team.push_back(plan.rounds[0][partner]);
    sides.push_back(join(team, " & "));
  }
  plan.starts = sides[0];
  plan.against = join({sides.begin() + 1, sides.end()}, ", then ");
  return plan;
}

}  // namespace

StagePlan::StagePlan(const events::Event& event, std::size_t index)
    : title(event.data.title),
      heading(heading_of(event, index)),
      phase(event.data.stages[index].phase + 1),
      stage(event.data.number_of(index)) {
  const events::Data& data = event.data;
  const events::Stage& now = data.stages[index];
  const std::vector<std::vector<events::PlayerId>>& fields = data.phases[now.phase].fields;
  const Setup setup = event.setup();
  for (const events::Table& table : now.tables) {
    if (table.is_bye()) {
      byes.push_back(event.name(table.players()[0]));
      continue;
    }
    tables.push_back(planned(event, table, setup.rule->teams()));
    tables.back().desk = table.desk;
    if (fields.size() > 1) tables.back().group = events::group_name(table.group);
  }

  std::vector<std::string> absent;
  std::vector<std::string> resting;
  for (const std::vector<events::PlayerId>& field : fields)
    for (const events::PlayerId player : field) {
      if (now.table_of(player) < now.tables.size()) continue;
      if (events::has(data.players[player].away, index))
        absent.push_back(event.name(player));
      else if (!data.players[player].has_left && !setup.format->eliminates())
        resting.push_back(event.name(player));
    }
  if (now.plays_on) notes.emplace_back("These tables are level, and play on.");
  if (!tables.empty() && tables[0].rounds.size() > 1)
    notes.push_back(
        cat("Each table plays ", tables[0].rounds.size(), " rounds, seated as on the sheet."));
  for (const auto& [what, names] :
       {std::pair("A bye: ", byes), {"Not playing: ", resting}, {"Absent: ", absent}})
    if (!names.empty()) notes.push_back(cat(what, listed(names, "and"), '.'));
}

bool StagePlan::is_renumbered() const {
  for (std::size_t index = 0; index < tables.size(); ++index)
    if (tables[index].desk != 0 && tables[index].desk != index + 1) return true;
  return false;
}

Value StagePlan::describe() const {
  Value list = Value::list();
  for (const Table& table : tables) list.items.push_back(Value::list(table.rounds[0]));
  return Value::table(
      {{"phase", phase}, {"stage", stage}, {"tables", list}, {"byes", Value::list(byes)}});
}

std::string StagePlan::html(const Setup& setup, const Standings* so_far,
                            const std::string& rules) const {
  constexpr std::size_t most_in_a_column = 12;
  const std::size_t in_a_column =
      tables.size() > most_in_a_column ? (tables.size() + 1) / 2 : tables.size();
  Value columns = Value::list();
  Value cards = Value::list();
  for (std::size_t index = 0; index < tables.size(); ++index) {
    const Table& table = tables[index];
    if (index % in_a_column == 0)
      columns.items.push_back(Value::table({{"tables", Value::list()}}));
    columns.items.back().find("tables")->items.push_back(
        Value::table({{"number", index + 1},
                      {"group", has_groups() ? Value(table.group) : Value()},
                      {"first", table.starts},
                      {"others", table.against}}));
    for (std::size_t round = 1; const std::vector<std::string>& names : table.rounds) {
      Value seats = Value::list();
      for (const std::string& name : names)
        seats.items.push_back(Value::table(
            {{"seat", seats.items.size() + 1}, {"name", name}, {"starts", seats.items.empty()}}));
      cards.items.push_back(
          Value::table({{"number", index + 1},
                        {"round", table.rounds.size() == 1 ? Value() : Value(round++)},
                        {"seats", seats}}));
    }
  }
  const Template body(
#include "pairing.html.inc"
  );
  return html_page(
      cat(title.empty() ? "Sim" : title, ": ", heading),
      body.render(Value::table(
          {{"stage", stage},
           {"columns", columns},
           {"notes", Value::list(notes)},
           {"rules", rules},
           {"standings", so_far != nullptr ? Value(standings_html(*so_far, "Standings")) : Value()},
           {"cards", cards},
           {"board", board_svg(Scene(setup, {}), false)}})));
}

}  // namespace sim
