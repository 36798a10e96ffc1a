// A created rule. Positions call it many million times a second, so it is they who hold the table;
// whoever works with them sets the Suspect, once for each piece of work.
#pragma once

#include "plugins/instance.hpp"
#include "plugins/suspect.hpp"

namespace sim {

class RuleInstance : public Instance {
 public:
  explicit RuleInstance(Recipe recipe);

  const sim_rule& as_rule() const { return rule_; }
  Suspect suspect(Suspect::Span span = Suspect::Span::brief) const {
    return Suspect(part().label, span);
  }

  // The same rule as strategies get it. A worker puts a guard in between, in its own process.
  const sim_rule& as_shown() const { return shown_; }
  void show_as(const sim_rule& guarded) const { shown_ = guarded; }

 private:
  sim_rule rule_;
  mutable sim_rule shown_;
};

}  // namespace sim
