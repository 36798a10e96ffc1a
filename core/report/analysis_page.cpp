#include "report/analysis_page.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "report/canvas.hpp"
#include "report/plots.hpp"
#include "report/template.hpp"
#include "view/colours.hpp"

namespace sim {
namespace {

// For each level, a dot and an interval for each side and for the draws.
std::string fairness_svg(const Analysis& analysis) {
  constexpr double left = 90;
  constexpr double width = 640;
  constexpr double step = 12;
  const std::vector<int> firsts = analysis.first_seats();
  const int sides = analysis.sides();
  const double band = step * (sides + 3);
  const double bottom = 10 + band * static_cast<double>(analysis.levels.size());
  const auto colour = [&](int side) {
    return side < sides ? hex_of(palette[firsts[side]].name) : Canvas::grey;
  };
  Canvas canvas;
  for (int tenth = 0; tenth <= 10; ++tenth) {
    const double x = left + width * tenth / 10;
    canvas.line({x, 10}, {x, bottom}, Canvas::faint, 1);
    canvas.label({x, bottom + 14}, cat(10 * tenth, '%'), 12, "middle", Canvas::grey);
  }
  for (double top = 10; const Sample& level : analysis.levels) {
    canvas.line({left, top + band}, {left + width, top + band}, Canvas::faint, 1);
    canvas.label({left - 14, top + band / 2}, level.players, 14, "end");
    for (int side = 0; side <= sides; ++side) {
      const Share share = side < sides ? level.wins(firsts[side]) : level.drawn();
      const double y = top + step * (side + 1.5);
      canvas.line({left + width * share.low, y}, {left + width * share.high, y}, colour(side), 2.5);
      canvas.disc({left + width * share.value, y}, 5, colour(side), Canvas::paper);
    }
    top += band;
  }
  for (int side = 0; side <= sides; ++side) {
    const Point at(left + width + 36, 22 + 22 * side);
    canvas.disc(at, 5, colour(side), Canvas::paper);
    canvas.label(at + 14.0, side < sides ? analysis.heading_for(firsts[side]) : "Draw", 13,
                 "start");
  }
  return canvas.svg(analysis.teams.any() ? 980 : 900, std::max(bottom + 30, 44 + 22.0 * sides),
                    "Who wins at each level");
}

std::string lengths_svg(const Analysis& analysis) {
  constexpr std::size_t first_colour = 4;  // the seats have those before it
  int most = 0;
  for (const Sample& level : analysis.levels) most = std::max(most, level.by_lines.rbegin()->first);
  std::vector<Curve> curves;
  for (const Sample& level : analysis.levels) {
    Curve& curve = curves.emplace_back(
        Curve{level.players, hex_of(palette[first_colour + curves.size()].name), {}});
    double ended = 0;
    curve.points.emplace_back();
    for (const auto& [lines, rounds] : level.by_lines) {
      curve.points.emplace_back(lines, ended);
      curve.points.emplace_back(
          lines, ended += 100 * static_cast<double>(rounds) / static_cast<double>(level.rounds));
    }
    curve.points.back().imag(100);
    curve.points.emplace_back(most, 100);
  }
  return curves_svg(curves, "Lines coloured", "The share of the rounds that are over");
}

Value html_table(const std::vector<std::vector<std::string>>& table) {
  if (table.empty()) return {};
  Value rows = Value::list();
  for (const auto& row : std::span(table).subspan(1))
    rows.items.push_back(Value::table({{"cells", Value::list(row)}}));
  return Value::table({{"headings", Value::list(table[0])}, {"rows", rows}});
}

}  // namespace

std::string analysis_html(const std::vector<Analysis>& analyses,
                          const std::vector<std::vector<std::string>>& summary,
                          const std::string& longer) {
  Value parts = Value::list();
  for (const Analysis& analysis : analyses)
    parts.items.push_back(
        Value::table({{"description", analysis.description},
                      {"rules", analysis.rules},
                      {"grade", analysis.grade()},
                      {"verdict", analysis.verdict()},
                      {"longer", analysis.longer_seconds() ? Value(longer) : Value()},
                      {"meaning_of_fair", analysis.meaning_of_fair()},
                      {"best_play", analysis.best_play()},
                      {"skill", analysis.skill_sentence()},
                      {"warnings", Value::list(analysis.warnings)},
                      {"seed", analysis.seed},
                      {"table", html_table(analysis.table())},
                      {"fairness", fairness_svg(analysis)},
                      {"lengths", lengths_svg(analysis)}}));
  const Template body(
#include "analysis.html.inc"
  );
  return html_page("Sim: " + analyses[0].name,
                   body.render(Value::table({{"summary", html_table(summary)}, {"parts", parts}})));
}

}  // namespace sim
