#include "view/scene.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "view/colours.hpp"

namespace sim {

Scene::Scene(const Round& round) : seats(round.status().seats) {
  for (int seat = 0; seat < round.status().seats; ++seat) {
    seats[seat].name = round.player(seat).name;
    seats[seat].colour = round.player(seat).colour;
  }
  for (const Forfeit& forfeit : round.log().forfeits())
    seats[forfeit.seat].forfeit = forfeit.reason.data();
  look(round.setup(), round.history(), round.position());
}

Scene::Scene(const Setup& setup, const std::vector<Move>& more) : seats(setup.seats()) {
  for (int seat = 0; seat < setup.seats(); ++seat) seats[seat].name = cat("Seat ", seat + 1);
  const Suspect suspect = setup.rule->suspect();
  std::vector<std::pair<Position, Move>> history;
  Position position(setup.rule->as_rule());
  for (const std::vector<Move>* moves : {&setup.opening, &more})
    for (const Move move : *moves) {
      history.emplace_back(position, move);
      position.play(move);
    }
  look(setup, history, position);
}

void Scene::look(const Setup& setup, const std::vector<std::pair<Position, Move>>& history,
                 const Position& now) {
  const RuleInstance& rule = *setup.rule;
  const Suspect suspect = rule.suspect();
  dots = setup.dots();
  status = now.status();
  const std::optional<NamedBoard> named = named_board(setup.graph);
  places = named ? named->places : ring_of(dots);
  shaped = places != ring_of(dots);
  for (const auto& [before, move] : history) {
    const int seat = before.status().mover;
    Figure figure{before.figure(move), ""};
    if (figure.lines.any()) figure.name = rule.figure_name(before.state(), move);
    steps.push_back({seat, move, printable(move_name(before.rule(), move)), figure});
    if (!before.after(move).status().is_in(seat)) seats[seat].figure = figure;
  }

  std::vector<std::string> colours;
  colours.reserve(seats.size());
  for (const Seat& seat : seats) colours.push_back(seat.colour);
  make_distinct(colours);

  const sim_view view = now.view();
  open = MoveSet::from(setup.board().lines);
  for (int seat = 0; seat < status.seats; ++seat) {
    Seat& shown = seats[seat];
    shown.ink = static_cast<int>(std::find(view.colours, view.colours + seat, view.colours[seat]) -
                                 view.colours);
    shown.colour = colours[shown.ink];
    shown.lines = MoveSet::from(view.lines[view.colours[seat] % SIM_MAX_SEATS]);
    shown.counters = rule.counters(now.state(), seat);
    open = open - MoveSet::from(view.lines[seat]);
    marked = marked | shown.figure.lines;
  }
  if (!steps.empty()) marked = marked | steps.back().figure.lines;
}

std::vector<std::string> Scene::notes(int seat) const {
  std::vector<std::string> notes;
  if (has_scores()) notes.push_back(cat("score ", status.scores[seat]));
  for (const auto& [name, value] : seats[seat].counters) notes.push_back(cat(name, ' ', value));
  if (status.ranks[seat] > 1 && status.seats > 2) notes.emplace_back("out");
  return notes;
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
