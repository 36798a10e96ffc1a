// The solver's advice, in words.
#pragma once

#include <string>
#include <vector>

#include "round/round.hpp"

namespace sim {

// The value of each of the mover's moves.
std::string hint(const Round& round);

struct Commentary {
  std::vector<std::string> notes;  // by move; most are empty
  std::string summary;
};
Commentary commentary(const Round& round);

}  // namespace sim
