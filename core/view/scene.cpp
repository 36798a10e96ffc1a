#include "view/scene.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "view/colours.hpp"

namespace sim {

Scene::Scene(const Round& round)
    : dots(round.setup().dots()), status(round.status()), seats(status.seats) {
  const Suspect suspect = round.setup().rule->suspect();
  for (const Forfeit& forfeit : round.log().forfeits())
    seats[forfeit.seat].forfeit = forfeit.reason.data();
  for (const auto& [before, move] : round.history()) {
    const int seat = before.status().mover;
    steps.push_back({seat, move, printable(move_name(before.rule(), move)), before.figure(move)});
    if (!before.after(move).status().is_in(seat)) seats[seat].figure = steps.back().figure;
  }

  std::vector<std::string> colours;
  colours.reserve(seats.size());
  for (int seat = 0; seat < status.seats; ++seat) colours.push_back(round.player(seat).colour);
  make_distinct(colours);

  const sim_view view = round.position().view();
  open = MoveSet::from(round.setup().board().lines);
  for (int seat = 0; seat < status.seats; ++seat) {
    Seat& shown = seats[seat];
    shown.name = round.player(seat).name;
    shown.ink = static_cast<int>(std::find(view.colours, view.colours + seat, view.colours[seat]) -
                                 view.colours);
    shown.colour = colours[shown.ink];
    shown.lines = MoveSet::from(view.lines[view.colours[seat] % SIM_MAX_SEATS]);
    open = open - MoveSet::from(view.lines[seat]);
    marked = marked | shown.figure;
  }
  if (!steps.empty()) marked = marked | steps.back().figure;
}

int Scene::owner(Line line) const {
  for (int seat = 0; seat < status.seats; ++seat)
    if (seats[seat].lines.has(line.index)) return seat;
  return SIM_NOBODY;
}

bool Scene::has_scores() const {
  return std::any_of(status.scores, status.scores + status.seats,
                     [](int score) { return score != 0; });
}

}  // namespace sim
