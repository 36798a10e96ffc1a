// A round in English.
#pragma once

#include <string>
#include <vector>

#include "facts/english.hpp"
#include "view/news.hpp"

namespace sim {

Namer names_in(const Scene& scene);

// "Ada closed the triangle 1-2-3. Bo wins."
std::string ending_of(const Scene& scene);
// The same, or what has happened so far and who is to move.
std::string standing_of(const Scene& scene);
// "Ada needs a triangle.", for each seat or team; "Everybody ..." where all have the same goal.
std::vector<std::string> goals_of(const Scene& scene);
// "The last line: 1-2.", for each meaning that the marks have.
std::vector<std::string> marks_of(const Scene& scene);

}  // namespace sim
