// The keys `title` and `translations`. A shipped game has them by its name alone, so its records
// and links leave them out, and those of older releases get them too.
#pragma once

#include <string>

#include "config/catalog.hpp"
#include "config/section.hpp"
#include "round/setup.hpp"

namespace sim {

// The title, description and translations in the shipped file of this name. Null if there is none.
Value shipped_words(const Catalog& catalog, const std::string& name);

// Into a setup that has its name and its description.
void read_titles(Section& top, const Catalog& catalog, Setup& setup);

// A table with the game's `title` and `translations`, as far as it has them.
Value titles_of(const Setup& setup);

// Removes "title" or "description" from every language of a table that has `translations`.
void drop_translations_of(const char* key, Value& table);

}  // namespace sim
