// Strategies call the rule as they search. A crash in such a call is the rule's, not theirs.
#pragma once

#include <atomic>
#include <cstdint>

#include <sim/abi.h>

namespace sim {

struct RuleCalls {
  // A batch of playouts or a perft takes as long as the strategy asks for.
  enum Inside : std::uint8_t { nothing, step, batch };

  std::atomic<Inside> inside{nothing};
  std::atomic<std::uint32_t> count{0};
};

// `rule`, noting each call in `calls`, also through the extensions that the host knows. A process
// has one guarded rule at a time.
sim_rule guarded(const sim_rule& rule, RuleCalls& calls);

}  // namespace sim
