// Pictures.
#pragma once

#include <string>
#include <string_view>

#include "match/standings.hpp"
#include "view/scene.hpp"

namespace sim {

// For the text and attributes of HTML and SVG.
std::string escaped(std::string_view text);

// The board with its closing figure thick. With `annotated` it stands alone: the moves are
// numbered, and the players and the result are written below.
std::string board_svg(const Scene& scene, bool annotated);

// Each player's points over the rounds.
std::string points_svg(const Standings& standings);

}  // namespace sim
