#include "view/turn.hpp"

#include "base/text.hpp"
#include "round/choice.hpp"
#include "round/notation.hpp"

namespace sim {

Turn::Turn(const Round& round, const Scene& scene) {
  const Suspect suspect = round.setup().rule->suspect();
  const Position& now = round.position();
  if (!round.over())
    for (Fact& fact : told_about(now, SIM_ABOUT_TURN).facts)
      prompt.push_back(scene.completed(std::move(fact)));
  const MoveSet choices = actions_to_choose(round);
  const Move held = before_pen(round) ? scene.steps.back().move : Move{SIM_NO_MOVE};
  for (const Move action : named_actions(now.rule())) {
    const std::vector<Fact> label = told_about(now, SIM_ABOUT_ACTION, action).facts;
    actions.push_back({printable(move_name(now.rule(), action)),
                       label.empty() ? std::nullopt : std::optional(scene.completed(label[0])),
                       label.empty() ? nullptr : scene.ink_numbered(label[0].colour),
                       choices.has(action), action == held});
  }
}

}  // namespace sim
