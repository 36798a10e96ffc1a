#pragma once

#include <string>

#include "view/scene.hpp"

namespace sim {

// The board with its closing figure thick. With `annotated` it stands alone: the moves are
// numbered, and the players and the result are written below.
std::string board_svg(const Scene& scene, bool annotated);

}  // namespace sim
