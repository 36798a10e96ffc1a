// What there is to say of a round, in no language. english.json words each kind of fact for the
// terminal, the pictures and the page alike; the page has the other languages.
#pragma once

#include <vector>

#include "base/value.hpp"
#include "view/scene.hpp"

namespace sim {

struct Fact {
  const char* kind;              // a key of english.json
  std::vector<int> seats{};      // whom {name} stands for
  Value words = Value::table();  // the other blanks
};

// Who has left and why, in the order in which they did; then why the round is over, if no exit says
// so.
std::vector<Fact> reasons_of(const Scene& scene);
// Who has won, in a round that is over.
Fact result_of(const Scene& scene);
// What `seat` has just done, as a running commentary: it leaves the end of the round to the above.
std::vector<Fact> news_of(const Scene& scene, int seat);

}  // namespace sim
