#include "report/html.hpp"

#include <cmath>
#include <map>

#include "base/text.hpp"
#include "match/lasting_teams.hpp"
#include "match/tiebreaks.hpp"
#include "report/board_picture.hpp"
#include "report/bracket.hpp"
#include "report/plots.hpp"
#include "report/template.hpp"
#include "view/colours.hpp"
#include "view/sentences.hpp"
#include "view/wording.hpp"

namespace sim {
namespace {

// Row by row, since the cells of a thousand players would not fit in memory as data.
// In a large field where few have met, it would be megabytes of empty cells.
bool has_cross_table(const Standings& standings) {
  constexpr std::uint64_t large_field = 100;
  const std::uint64_t players = standings.players.size();
  return players <= large_field || 4 * standings.rounds >= players * players;
}

void add_cross_rows(const Standings& standings, std::string& rows) {
  const Template row(
#include "cross-row.html.inc"
  );
  const std::vector<const Standing*> order = standings.in_order();
  for (std::size_t i = 0; i < order.size(); ++i) {
    Value cells = Value::list();
    for (const Standing* other : order) {
      const auto index = static_cast<std::size_t>(other - standings.players.data());
      const Results met = order[i]->met(index);
      Value& cell = cells.items.emplace_back(Value::table());
      if (met.rounds() > 0) cell.set("tally", tally_of(met));
      if (met.wins != met.losses) cell.set("shade", met.wins > met.losses ? "ahead" : "behind");
    }
    rows +=
        row.render(Value::table({{"number", i + 1}, {"name", order[i]->name}, {"cells", cells}}));
  }
}

Value opponents(const Standings& standings) {
  constexpr std::size_t most_named = 8;
  Value list = Value::list();
  for (const Standing* standing : standings.in_order())
    list.items.push_back(Value::table(
        {{"name", standing->name},
         {"heading",
          standings.players.size() <= most_named ? standing->name : cat(list.items.size() + 1)}}));
  return list;
}

Value final_boards(const Report& report) {
  Value boards = Value::list();
  for (const Report::Board& board : report.boards) {
    Value seats = Value::list();
    for (const Scene::Seat& seat : board.scene.seats) {
      seats.items.push_back(
          Value::table({{"name", seat.name},
                        {"colour", board.scene.has_pens ? "inherit" : hex_of(seat.colour)},
                        {"last", &seat == &board.scene.seats.back()}}));
    }
    boards.items.push_back(Value::table({{"picture", board_svg(board.scene, false)},
                                         {"caption", board.caption},
                                         {"seats", seats},
                                         {"ending", ending_of(board.scene)}}));
  }
  return boards;
}

Value table_card(const sim_table& table, const Standings& standings) {
  Value seats = Value::list();
  const double best = *std::max_element(table.points, table.points + table.count);
  const bool is_level =
      std::count(table.points, table.points + table.count, best) == std::int64_t{table.count};
  for (std::uint32_t seat = 0; seat < table.count; ++seat)
    seats.items.push_back(Value::table(
        {{"name", standings.players[table.players[seat]].name},
         {"won", !is_level && table.points[seat] == best},
         {"points", table.count == 1    ? "bye"
                    : table.rounds == 0 ? "-"
                                        : decimal(std::round(table.points[seat] * 100) / 100)}}));
  return Value::table({{"seats", seats}});
}

void add_stages(const Standings& standings, std::string& page) {
  const Template part(
#include "stage.html.inc"
  );
  std::map<std::uint32_t, std::vector<const sim_table*>> by_stage;
  for (const sim_table& table : standings.tables) by_stage[table.stage].push_back(&table);
  for (const auto& [stage, tables] : by_stage) {
    Value cards = Value::list();
    for (const sim_table* table : tables) cards.items.push_back(table_card(*table, standings));
    page += part.render(Value::table({{"number", stage + 1}, {"tables", cards}}));
  }
}

// Null, which a template takes for false, unless `wanted`.
Value shown_if(bool wanted, auto make) { return wanted ? Value(make()) : Value(); }

// Only the whole standings have the colours of the plots, and explain the tie-breaks.
std::string table_html(const Standings& standings, const std::string& heading, Columns columns,
                       bool is_whole) {
  if (const std::optional<Standings> teams = by_team(standings))
    return table_html(*teams, heading, columns, is_whole);
  const std::vector<std::vector<std::string>> table = standings_table(standings, columns);
  const std::vector<std::string> colours = page_colours(standings);
  Value rows = Value::list();
  for (const Standing* standing : standings.in_order()) {
    const std::vector<std::string>& row = table[1 + rows.items.size()];
    rows.items.push_back(Value::table(
        {{"place", row[0]},
         {"name", row[1]},
         {"colour", is_whole ? Value(colours[standing - standings.players.data()]) : Value()},
         {"cells", Value::list(std::span(row).subspan(2))}}));
  }
  Value tiebreak_notes = Value::list();
  for (const std::string& name :
       is_whole&& columns == Columns::results ? standings.tiebreaks : std::vector<std::string>())
    tiebreak_notes.items.push_back(Value::table(
        {{"heading", find_tiebreak(name)->heading}, {"meaning", find_tiebreak(name)->meaning}}));
  const Template part(
#include "standings.html.inc"
  );
  return part.render(Value::table({{"heading", heading},
                                   {"headings", Value::list(table[0])},
                                   {"rows", rows},
                                   {"has_tiebreaks", !tiebreak_notes.items.empty()},
                                   {"tiebreaks", tiebreak_notes}}));
}

}  // namespace

std::string standings_html(const Standings& standings, const std::string& heading) {
  return table_html(standings, heading, Columns::results, true);
}

std::string report_html(const Report& report, const std::string& rules) {
  constexpr std::size_t most_printed_columns = 30;
  const Standings& standings = *report.standings;
  Value brackets = Value::list();
  Value sections = Value::list();
  const auto add_bracket = [&](const std::string& heading, const Standings& part) {
    brackets.items.push_back(Value::table({{"heading", heading}, {"picture", bracket_svg(part)}}));
  };
  if (standings.has_bracket) add_bracket("Bracket", standings);
  for (const Report::Section& section : report.sections) {
    if (section.standings->has_bracket)
      add_bracket(report.sections.size() > 1 ? section.heading : "Bracket", *section.standings);
    else
      sections.items.emplace_back(
          table_html(*section.standings, section.heading, Columns::results, false));
  }
  const Template body(
#include "report.html.inc"
  );
  return html_page(
      report.title,
      body.render(
          Value::table(
              {{"rules", rules.empty() ? Value() : Value(rules)},
               {"summary", Value::list(standings_summary(standings))},
               {"cautions", Value::list(standings_cautions(standings))},
               {"outcome",
                shown_if(!outcome_of(standings).empty(), [&] { return outcome_of(standings); })},
               {"standings", standings_html(standings, "Standings")},
               {"notes", Value::list(report.notes)},
               {"brackets", brackets},
               {"sections", sections},
               {"details", table_html(standings, "Seats and ratings", Columns::statistics, true)},
               {"gauge_name", standings.gauge.name},
               {"gauge",
                shown_if(!standings.gauge.key.empty(), [&] { return gauge_svg(standings); })},
               {"has_stages", !standings.tables.empty() && !standings.has_bracket},
               {"ratings", shown_if(standings.groups > 0, [&] { return ratings_svg(standings); })},
               {"is_large", standings.players.size() > most_printed_columns},
               {"has_cross", has_cross_table(standings)},
               {"is_dense", standings.players.size() > palette.size()},
               {"opponents", opponents(standings)},
               {"has_boards", !report.boards.empty()},
               {"has_more", standings.known_games() > report.boards.size()},
               {"board_count", report.boards.size()},
               {"boards", final_boards(report)}}),
          {{"stages", [&](std::string& page) { add_stages(standings, page); }},
           {"cross", [&](std::string& page) { add_cross_rows(standings, page); }},
           {"plot", [&](std::string& page) { page += points_svg(standings); }}}));
}

}  // namespace sim
