// Something to say of a game, in no language. english.json words each kind for the terminal, the
// pictures and the page alike, and portuguese.json for the page.
#pragma once

#include <string>
#include <vector>

#include "base/value.hpp"

namespace sim {

struct Fact {
  std::string kind;              // a key of english.json; empty for a plugin's own sentence
  std::vector<int> seats{};      // whom {name} stands for
  Value words = Value::table();  // the other blanks: texts, numbers, lists, or facts by value_of()
  std::vector<int> others{};     // whom {other} stands for
  Value wordings{};              // of a plugin's own sentence, by language
  int colour = -1;               // the rule's, if the fact is about one
};

// A plugin's own sentence.
Fact own_fact(const std::string& english);

// As the page gets it.
Value value_of(const Fact& fact);
Value value_of(const std::vector<Fact>& facts);

}  // namespace sim
