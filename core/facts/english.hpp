// Facts in English.
#pragma once

#include <functional>
#include <string>

#include "facts/fact.hpp"

namespace sim {

// Where it is empty, the seats are "the first player" and so on.
using Namer = std::function<std::string(int seat)>;

// Empty for a kind that english.json lacks.
const std::string& english_for(const std::string& kind);
// The names of the blanks in `wording`, as often as they are there.
std::vector<std::string> blanks_in(const std::string& wording);
// Each {blank} is replaced by its word, and each {blank:one|more} by the form that agrees with it.
std::string filled_in(const std::string& wording, const Value& words);

// With no capital added, and no full stop.
std::string phrase_of(const Fact& fact, const Namer& name_of = {});
// Whole sentences.
std::string in_english(const std::vector<Fact>& facts, const Namer& name_of = {});

}  // namespace sim
