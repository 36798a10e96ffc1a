// A person's move. Somebody who has picked a pen may change their mind until the line is drawn.
#pragma once

#include <optional>
#include <string_view>

#include "round/round.hpp"

namespace sim {

// The colour that the action picks, if it is a pen.
std::optional<int> pen_colour(const Position& position, Move action);
// The position before the mover picked the pen that they now hold, if they hold one.
std::optional<Position> before_pen(const Round& round);
// The actions that the mover can choose, in place of that pen too.
MoveSet actions_to_choose(const Round& round);
// Plays the move that `text` names. Throws BadMove, and then changes nothing.
void play_chosen(Round& round, std::string_view text);

}  // namespace sim
