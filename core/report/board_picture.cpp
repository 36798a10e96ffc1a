#include "report/board_picture.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/canvas.hpp"
#include "view/colours.hpp"
#include "view/sentences.hpp"

namespace sim {
namespace {

// By seat, so that the seats differ in print too.
constexpr std::array seat_dashes{"none", "14 9", "1 9",          "20 9 1 9",
                                 "7 9",  "28 9", "14 9 1 9 1 9", "7 9 20 9"};

class BoardPicture {
 public:
  BoardPicture(const Scene& scene, bool annotated)
      : scene_(scene),
        annotated_(annotated),
        side_(std::max(480, (annotated ? 64 : 24) * scene.dots)) {}

  std::string draw() {
    for (const Move move : scene_.open) stroke(Line{move}, "#d5d9e0", 1.5);
    const double usual = scene_.dots > 10 ? 2.5 : 3.5;
    for (const bool thick : {false, true})
      for (int seat = 0; seat < scene_.status.seats; ++seat)
        for (const Move move : scene_.seats[seat].lines)
          if (scene_.marked.has(move) == thick && scene_.owner(Line{move}) == seat)
            stroke(Line{move}, hex_of(scene_.seats[seat].colour), thick ? 10 : usual,
                   thick ? "none" : seat_dashes[seat]);
    for (int dot = 0; dot < scene_.dots; ++dot) {
      canvas_.disc(place(dot), 17, Canvas::ink, Canvas::paper);
      canvas_.label(place(dot), cat(dot + 1), 17, "middle", Canvas::paper);
    }
    if (annotated_) number_moves();
    return canvas_.svg(side_, annotated_ ? write_caption() : side_, ending_of(scene_), annotated_);
  }

 private:
  Point place(int dot) const {
    return Point(side_ / 2, side_ / 2) +
           std::polar(side_ / 2 - 30,
                      2 * std::numbers::pi * dot / scene_.dots - std::numbers::pi / 2);
  }

  void stroke(Line line, const std::string& colour, double width, const char* dash = "none") {
    canvas_.line(place(line.low()), place(line.high()), colour, width, dash);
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

  void number_moves() {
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
      canvas_.disc(best, i < 99 ? 11 : 13, Canvas::paper,
                   hex_of(scene_.seats[scene_.owner(line)].colour));
      canvas_.label(best, cat(i + 1), 12, "middle");
    }
  }

  // Returns where it ends.
  double write_caption() {
    double y = side_;
    for (const Scene::Seat& seat : scene_.seats) {
      canvas_.line({30, y + 8}, {90, y + 8}, hex_of(seat.colour), 3.5, seat_dashes[seat.ink]);
      canvas_.label({104, y + 8}, seat.name, 16, "start");
      y += 26;
    }
    std::string words;
    for (std::size_t i = 0; i < scene_.steps.size(); ++i)
      if (is_action(scene_.steps[i].move))
        words += cat("Move ", i + 1, ": ", scene_.steps[i].name, ". ");
    std::vector<std::string> rows{""};
    for (const std::string& word : split(words + ending_of(scene_), " ")) {
      if (9 * display_width(rows.back() + word) > side_ - 50) rows.emplace_back();
      rows.back() += word + ' ';
    }
    for (const std::string& row : rows)
      canvas_.label({28, (y += 24) - 8}, std::string(trim(row)), 16, "start");
    return y + 20;
  }

  const Scene& scene_;
  bool annotated_;
  double side_;
  Canvas canvas_;
};

}  // namespace

std::string board_svg(const Scene& scene, bool annotated) {
  return BoardPicture(scene, annotated).draw();
}

}  // namespace sim
