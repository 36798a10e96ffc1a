// The default of `match.first` that depends on the rule.
#pragma once

#include <string_view>

#include <sim/abi.h>

namespace sim {

// Where the rule has teams, a format that can keep partners together does so unless it is told
// otherwise. Any other parameter comes back as it is.
inline sim_param with_default_seating(sim_param param, const sim_traits& rule) {
  if ((rule.flags & SIM_TRAIT_TEAMS) == 0 || std::string_view(param.name) != "first") return param;
  for (const char* const* choice = param.choices; choice != nullptr && *choice != nullptr; ++choice)
    if (std::string_view(*choice) == "teams")
      param.initial.text = param.initial_from_three = *choice;
  return param;
}

}  // namespace sim
