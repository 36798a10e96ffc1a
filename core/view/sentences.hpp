// Facts in English.
#pragma once

#include <functional>
#include <string>

#include "view/facts.hpp"

namespace sim {

// Each {blank} of `wording` is replaced by its word: a text, a number or a list of texts.
std::string filled_in(const std::string& wording, const Value& words);

std::string in_english(const std::vector<Fact>& facts,
                       const std::function<std::string(int seat)>& name_of);

// "Ada closed the triangle 1-2-3. Bo wins."
std::string ending_of(const Scene& scene);
// The same, or what has happened so far and who is to move.
std::string standing_of(const Scene& scene);

}  // namespace sim
