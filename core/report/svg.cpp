#include "report/svg.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "view/colours.hpp"

namespace sim {
namespace {

using Point = std::complex<double>;

// By seat, so that the seats differ in print too.
constexpr std::array dashes{"none", "14 9", "1 9",          "20 9 1 9",
                            "7 9",  "28 9", "14 9 1 9 1 9", "7 9 20 9"};

std::string at(const char* x, const char* y, Point point) {
  return cat(' ', x, "=\"", fixed(point.real(), 1), "\" ", y, "=\"", fixed(point.imag(), 1), '"');
}

std::string segment(Point from, Point to, const std::string& colour, double width,
                    const char* dash = "none") {
  return cat("<line", at("x1", "y1", from), at("x2", "y2", to), " stroke=\"", colour,
             "\" stroke-width=\"", fixed(width, 1), "\" stroke-dasharray=\"", dash, "\"/>\n");
}

std::string label(Point point, std::string_view text, int size, const char* anchor,
                  const std::string& colour) {
  return cat("<text", at("x", "y", point), " dy=\".35em\" font-size=\"", size, "\" text-anchor=\"",
             anchor, "\" fill=\"", colour, "\">", escaped(text), "</text>\n");
}

std::string disc(Point centre, double radius, const std::string& fill, const std::string& rim) {
  return cat("<circle", at("cx", "cy", centre), " r=\"", fixed(radius, 1), "\" fill=\"", fill,
             "\" stroke=\"", rim, "\" stroke-width=\"1.5\"/>\n");
}

std::string document(double width, double height, std::string_view title,
                     const std::string& content) {
  return cat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" font-family="sans-serif" stroke-linecap="round" viewBox="0 0 )",
      fixed(width, 0), ' ', fixed(height, 0), "\">\n<title>", escaped(title), "</title>\n", content,
      "</svg>\n");
}

class BoardPicture {
 public:
  BoardPicture(const Scene& scene, bool annotated)
      : scene_(scene),
        annotated_(annotated),
        side_(std::max(480, (annotated ? 64 : 24) * scene.dots)) {}

  std::string draw() const {
    std::string content;
    for (const Move move : scene_.open) content += stroke(Line{move}, "#d5d9e0", 1.5);
    for (const bool thick : {false, true})
      for (int seat = 0; seat < scene_.status.seats; ++seat)
        for (const Move move : scene_.seats[seat].lines)
          if (scene_.marked.has(move) == thick && scene_.owner(Line{move}) == seat)
            content += stroke(Line{move}, hex_of(scene_.seats[seat].colour),
                              thick              ? 10
                              : scene_.dots > 10 ? 2.5
                                                 : 3.5,
                              thick ? "none" : dashes[seat]);
    for (int dot = 0; dot < scene_.dots; ++dot)
      content += disc(place(dot), 17, "#262b35", "#fff") +
                 label(place(dot), cat(dot + 1), 17, "middle", "#fff");
    double height = side_;
    if (annotated_)
      content = R"(<rect width="100%" height="100%" fill="#fff"/>)" + content + move_numbers() +
                caption(height);
    return document(side_, height, scene_.ending(), content);
  }

 private:
  Point place(int dot) const {
    return Point(side_ / 2, side_ / 2) +
           std::polar(side_ / 2 - 30,
                      2 * std::numbers::pi * dot / scene_.dots - std::numbers::pi / 2);
  }

  std::string stroke(Line line, const std::string& colour, double width,
                     const char* dash = "none") const {
    return segment(place(line.low()), place(line.high()), colour, width, dash);
  }

  // How far `point` is from the numbers so far, and from the coloured lines other than `own`.
  double clearance(Point point, Move own, const std::vector<Point>& taken) const {
    double least = 26;
    for (const Point other : taken) least = std::min(least, std::abs(point - other) - 8);
    for (const Scene::Step& step : scene_.steps) {
      if (is_action(step.move) || step.move == own) continue;
      const Point from = place(Line{step.move}.low());
      const Point along = place(Line{step.move}.high()) - from;
      least = std::min(least, 8 + std::abs(((point - from) / along).imag()) * std::abs(along));
    }
    return least;
  }

  std::string move_numbers() const {
    std::string content;
    std::vector<Point> taken;
    for (std::size_t i = 0; i < scene_.steps.size(); ++i) {
      const Line line{scene_.steps[i].move};
      if (is_action(line.index) || scene_.owner(line) == SIM_NOBODY) continue;
      Point best;
      double room = -100;
      for (const double share : {0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82}) {
        const Point point = place(line.low()) + share * (place(line.high()) - place(line.low()));
        if (const double clear = clearance(point, line.index, taken); clear > room)
          room = clear, best = point;
      }
      taken.push_back(best);
      content +=
          disc(best, i < 99 ? 11 : 13, "#fff", hex_of(scene_.seats[scene_.owner(line)].colour)) +
          label(best, cat(i + 1), 12, "middle", "#262b35");
    }
    return content;
  }

  std::string caption(double& y) const {
    std::string content;
    for (const Scene::Seat& seat : scene_.seats) {
      content += segment({30, y + 8}, {90, y + 8}, hex_of(seat.colour), 3.5, dashes[seat.ink]) +
                 label({104, y + 8}, seat.name, 16, "start", "#262b35");
      y += 26;
    }
    std::string words;
    for (std::size_t i = 0; i < scene_.steps.size(); ++i)
      if (is_action(scene_.steps[i].move))
        words += cat("Move ", i + 1, ": ", scene_.steps[i].name, ". ");
    std::vector<std::string> rows{""};
    for (const std::string& word : split(words + scene_.ending(), " ")) {
      if (9 * display_width(rows.back() + word) > side_ - 50) rows.emplace_back();
      rows.back() += word + ' ';
    }
    for (const std::string& row : rows)
      content += label({28, (y += 24) - 8}, trim(row), 16, "start", "#262b35");
    y += 20;
    return content;
  }

  const Scene& scene_;
  bool annotated_;
  double side_;
};

// A round step that cuts `span` into at most six.
double tick_step(double span) {
  const double power = std::pow(10, std::floor(std::log10(span / 6)));
  for (const double factor : {1, 2, 5})
    if (span <= 6 * factor * power) return factor * power;
  return 10 * power;
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string result = printable(text);
  for (const auto& [from, to] :
       {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}})
    result = replaced(result, from, to);
  return result;
}

std::string board_svg(const Scene& scene, bool annotated) {
  return BoardPicture(scene, annotated).draw();
}

std::string points_svg(const Standings& standings) {
  constexpr double left = 70;
  constexpr double right = 690;
  constexpr double top = 16;
  constexpr double bottom = 300;
  constexpr std::size_t named = 10;
  const std::string grey = "#6b7280";
  double low = 0;
  double high = 1;
  for (const Standing& standing : standings.players) {
    for (const double points : standing.history)
      low = std::min(low, points), high = std::max(high, points);
    low = std::min(low, standing.points), high = std::max(high, standing.points);
  }
  const double rounds = std::max(1.0, static_cast<double>(standings.rounds));
  const auto point = [&](double round, double points) {
    return Point(left + (right - left) * round / rounds,
                 bottom - (bottom - top) * (points - low) / (high - low));
  };

  std::string content = label({(left + right) / 2, bottom + 42}, "Rounds", 13, "middle", grey);
  const double rise = std::max(1.0, tick_step(high - low));
  for (double tick = std::ceil(low / rise); tick * rise <= high; ++tick)
    content += segment(point(0, tick * rise), point(rounds, tick * rise), "#e5e7eb", 1) +
               label(point(0, tick * rise) - 8.0, decimal(tick * rise), 12, "end", grey);
  for (std::uint64_t round = 0; round <= standings.rounds;
       round += static_cast<std::uint64_t>(std::max(1.0, tick_step(rounds))))
    content += label(point(static_cast<double>(round), low) + Point(0, 18), grouped(round), 12,
                     "middle", grey);

  const std::vector<const Standing*> order = standings.in_order();
  for (std::size_t rank = order.size(); rank-- > 0;) {
    const Standing& standing = *order[rank];
    const std::string colour = rank < named ? hex_of(palette[rank].name) : "#c5cad3";
    std::string path;
    const auto add = [&](std::uint64_t round, double points) {
      const Point next = point(static_cast<double>(round), points);
      path += cat(fixed(next.real(), 1), ',', fixed(next.imag(), 1), ' ');
    };
    add(0, 0);
    for (std::size_t i = 0; i < standing.history.size(); ++i)
      add((i + 1) * standings.stride, standing.history[i]);
    add(standings.rounds, standing.points);
    content +=
        cat(R"(<polyline fill="none" stroke-linejoin="round" stroke-width="2" stroke=")", colour,
            "\" points=\"", path, "\"><title>", escaped(standing.name), "</title></polyline>\n");
    const double y = top + 6 + 22 * static_cast<double>(rank);
    if (rank < named)
      content += segment({right + 20, y}, {right + 40, y}, colour, 3) +
                 label({right + 48, y}, standing.name, 13, "start", "#262b35");
  }
  return document(900, bottom + 56, "Points over the rounds", content);
}

}  // namespace sim
