// One player of a duel in which a triangle loses. Only the lines that it can still colour safely
// matter: whoever is first to have none loses.
#pragma once

#include "search/rows.hpp"

namespace sim::search {

template <int Dots>
struct Side {
  Lines safe;
  // Only those that a safe line could still form a triangle with. The others can never matter
  // again, and forgetting them lets more positions share a key.
  Lines own;
  // The own and safe lines that lie in a triangle of such lines. Any other safe line is loose:
  // colouring it spoils nothing, and nothing can spoil it.
  Lines tangled;
  std::array<Lines, Dots> reach;  // by dot: every line at a dot that an own line joins it to

  // The lines that would close a triangle once `line` is own.
  Lines spoiled_by(int line) const {
    const int low = Line::at(line).low();
    const int high = Line::at(line).high();
    return (geometry.star[high] & reach[low]) | (geometry.star[low] & reach[high]);
  }

  void join(int line) {
    reach[Line::at(line).low()] |= geometry.star[Line::at(line).high()];
    reach[Line::at(line).high()] |= geometry.star[Line::at(line).low()];
  }

  void untangle() {
    tangled = in_triangles<Dots>(own | safe);
    own &= tangled;
  }

  // The lines that at least one, and at least two, of the safe lines would spoil.
  struct Conflicts {
    Lines once = 0;
    Lines twice = 0;
  };
  Conflicts conflicts() const {
    Conflicts found;
    for (const int line : Bits{safe & tangled}) {
      found.twice |= found.once & spoiled_by(line);
      found.once |= spoiled_by(line);
    }
    return found;
  }
};

}  // namespace sim::search
