#include "report/bracket.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/canvas.hpp"

namespace sim {
namespace {

constexpr double line_height = 19;
constexpr double box_step = 2 * line_height + 12;
constexpr double gap = 28;
constexpr double first_middle = 56;

class BracketPicture {
 public:
  explicit BracketPicture(const Standings& standings)
      : standings_(standings), came_from_(standings.players.size()) {
    constexpr int letter_width = 8;
    for (const Standing& standing : standings.players)
      width_ = std::max<double>(width_, 44 + letter_width * display_width(standing.name));
  }

  std::string draw() {
    std::map<std::uint32_t, std::vector<const sim_table*>> by_stage;
    for (const sim_table& table : standings_.tables) by_stage[table.stage].push_back(&table);
    double left = 8;
    for (auto& [stage, tables] : by_stage) {
      if (left == 8) order_as_tree(tables, by_stage);
      canvas_.label({left, 14}, cat("Stage ", stage + 1), 13, "start", Canvas::grey);
      std::vector<double> middles;
      for (const sim_table* table : tables) middles.push_back(draw_table(*table, left, middles));
      left += width_ + gap;
    }
    return canvas_.svg(std::max(900.0, left), bottom_, "The bracket");
  }

 private:
  // A sheet lists its byes last, wherever they stand in the tree. So the first stage is ordered by
  // the later tables that its winners reach, the last stage first.
  static void order_as_tree(
      std::vector<const sim_table*>& first,
      const std::map<std::uint32_t, std::vector<const sim_table*>>& by_stage) {
    std::map<const sim_table*, std::vector<const sim_table*>> paths;
    // Among all who could have come to a table.
    std::map<const sim_table*, std::uint32_t> top_seeds;
    for (const sim_table* start : first) {
      const std::uint32_t seed = *std::min_element(start->players, start->players + start->count);
      const sim_table* table = start;
      for (const auto& [stage, tables] : by_stage) {
        const auto next = std::find_if(tables.begin(), tables.end(), [&](const sim_table* other) {
          return std::find_first_of(other->players, other->players + other->count, table->players,
                                    table->players + table->count) != other->players + other->count;
        });
        if (next != tables.end()) table = *next;
        paths[start].insert(paths[start].begin(), table);
        std::uint32_t& top = top_seeds.try_emplace(table, seed).first->second;
        top = std::min(top, seed);
      }
    }
    const auto is_higher = [&](const sim_table* a, const sim_table* b) {
      return top_seeds[a] < top_seeds[b];
    };
    std::stable_sort(first.begin(), first.end(), [&](const sim_table* a, const sim_table* b) {
      return std::lexicographical_compare(paths[a].begin(), paths[a].end(), paths[b].begin(),
                                          paths[b].end(), is_higher);
    });
  }

  // Returns its middle. `taken` are those of this stage so far.
  double draw_table(const sim_table& table, double left, const std::vector<double>& taken) {
    std::vector<std::size_t> seats(table.count);
    std::iota(seats.begin(), seats.end(), 0);
    const auto origin = [&](std::size_t seat) {
      return std::pair(came_from_[table.players[seat]].imag(), table.players[seat]);
    };
    std::sort(seats.begin(), seats.end(),
              [&](std::size_t a, std::size_t b) { return origin(a) < origin(b); });
    double middle = (origin(seats.front()).first + origin(seats.back()).first) / 2;
    const bool is_first = origin(seats.front()).first == 0;
    // The losers' table for third place would lie on the final.
    const bool is_aside = !is_first && std::any_of(taken.begin(), taken.end(), [&](double other) {
      return std::abs(other - middle) < box_step - 1;
    });
    if (is_first)
      middle =
          taken.empty() ? first_middle : *std::max_element(taken.begin(), taken.end()) + box_step;
    if (is_aside)
      canvas_.label({left, (middle += 2 * box_step) - line_height - 10}, "Third place", 12, "start",
                    Canvas::grey);

    std::uint32_t best = UINT32_MAX;
    for (const std::size_t seat : seats)
      best = std::min(best, standings_.players[table.players[seat]].place);
    canvas_.line({left, middle}, {left + width_, middle}, "#b4bac6", 1);
    for (double y = middle - line_height / 2; const std::size_t seat : seats) {
      const Standing& player = standings_.players[table.players[seat]];
      const char* colour = player.place == best ? Canvas::ink : "#8a919e";
      canvas_.label({left + 2, y}, player.name, 13, "start", colour);
      if (table.count > 1 && table.rounds > 0)
        canvas_.label({left + width_ - 4, y}, decimal(table.points[seat]), 13, "end", colour);
      const Point from = std::exchange(came_from_[table.players[seat]], {left + width_, middle});
      if (!is_first && !is_aside)
        canvas_.curve(
            {from, {left - gap / 2, from.imag()}, {left - gap / 2, middle}, {left, middle}},
            "#b4bac6", player.name);
      y += line_height;
    }
    if (table.count == 1)
      canvas_.label({left + 2, middle + line_height / 2}, "bye", 12, "start", "#8a919e");
    bottom_ = std::max(bottom_, middle + box_step / 2);
    return middle;
  }

  const Standings& standings_;
  std::vector<Point> came_from_;  // by player: where its last table ends
  double width_ = 110;
  double bottom_ = 0;
  Canvas canvas_;
};

}  // namespace

std::string bracket_svg(const Standings& standings) { return BracketPicture(standings).draw(); }

}  // namespace sim
