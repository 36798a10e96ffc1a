#include "round/choice.hpp"

#include "base/text.hpp"
#include "facts/told.hpp"
#include "round/notation.hpp"

namespace sim {

std::optional<int> pen_colour(const Position& position, Move action) {
  const std::vector<Fact> label = told_about(position, SIM_ABOUT_ACTION, action).facts;
  if (label.empty() || label[0].colour == SIM_NOBODY) return std::nullopt;
  return label[0].colour;
}

std::optional<Position> before_pen(const Round& round) {
  const auto moves = round.log().moves();
  if (round.over() || moves.empty() || !is_action(moves.back()) ||
      round.last_choice() != moves.size() - 1)
    return std::nullopt;
  const Suspect suspect = round.setup().rule->suspect();
  Position before = round.history().back().first;
  if (before.status().mover != round.status().mover || !pen_colour(before, moves.back()))
    return std::nullopt;
  return before;
}

MoveSet actions_to_choose(const Round& round) {
  const Suspect suspect = round.setup().rule->suspect();
  const std::optional<Position> before = before_pen(round);
  return (before ? round.legal() | before->moves() : round.legal()) -
         every_line(round.setup().dots());
}

void play_chosen(Round& round, std::string_view text) {
  const Suspect suspect = round.setup().rule->suspect();
  for (const Move action : actions_to_choose(round) - round.legal())
    if (fold(move_name(round.position().rule(), action)) == fold(text)) {
      round.take_back();
      break;
    }
  round.play(parse_move(text, round.position()));
}

}  // namespace sim
