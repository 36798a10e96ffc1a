// Facts in English.
#pragma once

#include <functional>
#include <string>

#include "view/facts.hpp"

namespace sim {

std::string in_english(const std::vector<Fact>& facts,
                       const std::function<std::string(int seat)>& name_of);

// "Ada closed the triangle 1-2-3. Bo wins."
std::string ending_of(const Scene& scene);
// The same, or what has happened so far and who is to move.
std::string standing_of(const Scene& scene);

}  // namespace sim
