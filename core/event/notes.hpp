// What an event has to tell, in no language. english.json words each kind for the terminal and the
// page alike; the page has the other languages.
#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/value.hpp"

namespace sim::events {

struct Note {
  std::string kind;  // a key of english.json
  Value words;       // for its blanks: texts, numbers and lists of texts

  explicit Note(std::string key, std::initializer_list<std::pair<const char*, Value>> blanks = {})
      : kind(std::move(key)), words(Value::table(blanks)) {}
  std::string in_english() const;
  Value describe() const { return Value::table({{"kind", kind}, {"words", words}}); }
};
using Notes = std::vector<Note>;

// A change that cannot be made. The event stays as it was.
struct Refusal : BadInput {
  Note note;

  explicit Refusal(Note why) : BadInput(why.in_english()), note(std::move(why)) {}
};

}  // namespace sim::events
