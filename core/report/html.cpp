#include "report/html.hpp"

#include "base/text.hpp"
#include "report/board_picture.hpp"
#include "report/plots.hpp"
#include "report/template.hpp"
#include "view/colours.hpp"
#include "view/sentences.hpp"
#include "view/wording.hpp"

namespace sim {
namespace {

// Row by row, since the cells of a thousand players would not fit in memory as data.
std::string cross_rows(const Standings& standings) {
  const Template row(
#include "cross-row.html.inc"
  );
  const std::vector<const Standing*> order = standings.in_order();
  std::string rows;
  for (std::size_t i = 0; i < order.size(); ++i) {
    Value cells = Value::list();
    for (const Standing* other : order) {
      const auto index = static_cast<std::size_t>(other - standings.players.data());
      const Results met = index < order[i]->against.size() ? order[i]->against[index] : Results{};
      Value& cell = cells.items.emplace_back(Value::table());
      if (met.rounds() > 0) cell.set("tally", tally_of(met));
      if (met.wins != met.losses) cell.set("shade", met.wins > met.losses ? "ahead" : "behind");
    }
    rows +=
        row.render(Value::table({{"number", i + 1}, {"name", order[i]->name}, {"cells", cells}}));
  }
  return rows;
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
  for (const auto& [caption, scene] : report.boards) {
    Value seats = Value::list();
    for (const Scene::Seat& seat : scene.seats)
      seats.items.push_back(Value::table({{"name", seat.name},
                                          {"colour", hex_of(seat.colour)},
                                          {"last", &seat == &scene.seats.back()}}));
    boards.items.push_back(Value::table({{"picture", board_svg(scene, false)},
                                         {"caption", caption},
                                         {"seats", seats},
                                         {"ending", ending_of(scene)}}));
  }
  return boards;
}

}  // namespace

std::string report_html(const Report& report, const std::string& rules) {
  const Standings& standings = *report.standings;
  const std::vector<std::vector<std::string>> table = standings_table(standings);
  Value rows = Value::list();
  for (const auto& row : std::span(table).subspan(1))
    rows.items.push_back(Value::table({{"cells", Value::list(row)}}));
  const Template body(
#include "report.html.inc"
  );
  return html_page(
      report.title,
      body.render(Value::table({{"rules", rules.empty() ? Value() : Value(rules)},
                                {"summary", Value::list(standings_summary(standings))},
                                {"cautions", Value::list(standings_cautions(standings))},
                                {"headings", Value::list(table[0])},
                                {"rows", rows},
                                {"opponents", opponents(standings)},
                                {"cross_rows", cross_rows(standings)},
                                {"plot", points_svg(standings)},
                                {"has_boards", !report.boards.empty()},
                                {"has_more", standings.known_games() > report.boards.size()},
                                {"board_count", report.boards.size()},
                                {"boards", final_boards(report)}})));
}

}  // namespace sim
