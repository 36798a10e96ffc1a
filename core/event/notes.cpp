#include "event/notes.hpp"

#include "base/text.hpp"
#include "facts/english.hpp"

namespace sim::events {

std::string Note::in_english() const {
  static const Value english = parse_json(
#include "english.json.inc"
  );
  return printable(filled_in(english[kind].text, words));
}

}  // namespace sim::events
