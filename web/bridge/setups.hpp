// The page's ways of naming a game, each as a checked setup. They throw BadInput.
#pragma once

#include "base/problems.hpp"
#include "config/catalog.hpp"
#include "round/setup.hpp"

namespace sim {

// A variant's name or text, and overrides.
Setup chosen_setup(const Value& wanted, Catalog& catalog);
Setup chosen_setup(const Value& wanted, Catalog& catalog, Problems& problems);
// The name, board and rule of `game`, for people. Without `players`, one sits in each seat.
Setup people_setup(const Value& game, Catalog& catalog, const Value& players = {},
                   const Value& match = {});

// In reading order.
Value line_names(const MoveSet& lines);
// Where the dots of a board lie and which lines it has, even if the rest of its game is wrong.
Value layout_of(const Value& board);

// Puts a file that the page was given where the readers of files find it, so that it meets the same
// limits and gets the same errors as on the command line. Returns its path.
std::string stored(const std::string& name, std::string_view text);

}  // namespace sim
