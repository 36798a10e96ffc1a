// The board in a terminal.
#pragma once

#include <string>

#include "cli/terminal/output.hpp"
#include "view/scene.hpp"

namespace sim {

// A picture, or a table of lines where that would be too crowded, and then each seat's lines.
std::string draw_board(const Scene& scene, const Style& style);

// A seat's name, in its colour.
std::string painted(std::string_view text, const Scene::Ink& ink, const Style& style);
std::string painted_name(const Scene& scene, int seat, const Style& style);

}  // namespace sim
