#include "report/html.hpp"

#include "base/text.hpp"
#include "report/svg.hpp"
#include "view/colours.hpp"
#include "view/wording.hpp"

namespace sim {
namespace {

constexpr const char* head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { font: 16px/1.5 system-ui, sans-serif; color: #262b35; background: #fff; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
h1 { margin-bottom: .25rem; }
h2 { margin: 2.25rem 0 .25rem; font-size: 1.2rem; }
p { margin: .25rem 0; }
.note, figcaption { color: #59616f; font-size: .9rem; }
.wide { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; margin-top: .5rem; }
th, td { padding: .3rem .7rem; text-align: right; white-space: nowrap; border-bottom: 1px solid #e5e7eb; }
tr > :nth-child(2) { text-align: left; font-weight: 600; }
.cross td:nth-child(n+3), .cross th:nth-child(n+3) { text-align: center; }
.ahead { background: #e2f4e8; }
.behind { background: #fbe9e7; }
.boards { display: grid; grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr)); gap: 1.5rem; }
figure { margin: 0; break-inside: avoid; overflow-wrap: anywhere; }
</style>
)";

std::string standings_section(const Standings& standings) {
  std::string html = "<h2>Standings</h2>\n<div class=\"wide\"><table>\n";
  const char* tag = "th";
  for (const auto& row : standings_table(standings)) {
    html += "<tr>";
    for (const std::string& cell : row) html += cat('<', tag, '>', escaped(cell), "</", tag, '>');
    html += "</tr>\n";
    tag = "td";
  }
  return html + "</table></div>\n<p class=\"note\">Each seat shows wins-draws-losses.</p>\n";
}

std::string cross_section(const Standings& standings) {
  const std::vector<const Standing*> order = standings.in_order();
  std::string html =
      "<h2>Cross table</h2>\n<p class=\"note\">The rounds in which the row's player ended above, "
      "level with and below the column's.</p>\n"
      "<div class=\"wide\"><table class=\"cross\">\n<tr><th></th><th>Player</th>";
  for (std::size_t i = 0; i < order.size(); ++i)
    html += cat("<th title=\"", escaped(order[i]->name), "\">",
                order.size() <= 8 ? escaped(order[i]->name) : cat(i + 1), "</th>");
  for (std::size_t i = 0; i < order.size(); ++i) {
    html += cat("</tr>\n<tr><td>", i + 1, "</td><td>", escaped(order[i]->name), "</td>");
    for (const Standing* other : order) {
      const auto index = static_cast<std::size_t>(other - standings.players.data());
      const Results met = index < order[i]->against.size() ? order[i]->against[index] : Results{};
      const char* shade = met.wins > met.losses   ? " class=\"ahead\""
                          : met.wins < met.losses ? " class=\"behind\""
                                                  : "";
      html += cat("<td", shade, '>', met.rounds() > 0 ? tally_of(met) : "", "</td>");
    }
  }
  return html + "</tr>\n</table></div>\n";
}

std::string boards_section(const Report& report) {
  if (report.boards.empty()) return {};
  std::string html = "<h2>Final boards</h2>\n";
  if (report.standings->known_games() > report.boards.size())
    html += cat("<p class=\"note\">The first ", report.boards.size(),
                ". <code>sim replay --svg</code> draws any other.</p>\n");
  html += "<div class=\"boards\">\n";
  for (const auto& [caption, scene] : report.boards) {
    std::vector<std::string> names;
    names.reserve(scene.seats.size());
    for (const Scene::Seat& seat : scene.seats)
      names.push_back(cat("<strong style=\"color:", hex_of(seat.colour), "\">", escaped(seat.name),
                          "</strong>"));
    html += cat("<figure>", board_svg(scene, false), "<figcaption>", escaped(caption), ": ",
                join(names, ", "), ".<br>", escaped(scene.ending()), "</figcaption></figure>\n");
  }
  return html + "</div>\n";
}

}  // namespace

std::string report_html(const Report& report) {
  const Standings& standings = *report.standings;
  std::string html = cat(head, "<title>Sim: ", escaped(report.title),
                         "</title>\n<h1>Sim: ", escaped(report.title), "</h1>\n");
  for (const std::string& line : standings_summary(standings))
    html += cat("<p>", escaped(line), "</p>\n");
  for (const std::string& line : standings_cautions(standings))
    html += cat("<p class=\"note\">Caution: ", escaped(line), "</p>\n");
  return cat(html, standings_section(standings), cross_section(standings),
             "<h2>Points over the rounds</h2>\n", points_svg(standings), boards_section(report),
             "</html>\n");
}

}  // namespace sim
