#include "plugins/rule_instance.hpp"

#include "base/text.hpp"

namespace sim {

RuleInstance::RuleInstance(Recipe recipe)
    : Instance(std::move(recipe)),
      rule_{sizeof(sim_rule), &api<sim_rule_api>(), self(), part().abi->extension,
            this->recipe().board},
      shown_(rule_) {
  if (!ready()) return;
  const Suspect call = suspect();
  if (const std::uint32_t size = rule_.api->state_size(self());
      size == 0 || size > SIM_MAX_STATE_SIZE)
    refuse(cat("its state has ", size, " bytes; the limit is ", SIM_MAX_STATE_SIZE));
}

}  // namespace sim
