// What the mover is to do, and what they can choose from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "view/scene.hpp"

namespace sim {

struct Turn {
  struct Action {
    std::string name;
    std::optional<Fact> label;
    const Scene::Ink* pen;  // of the scene; null unless the action picks a colour
    bool can_be_chosen;
    bool is_held;  // the pen that the mover has picked for the next line
  };

  std::vector<Fact> prompt;
  std::vector<Action> actions;  // all that the rule has

  Turn(const Round& round, const Scene& scene);
};

}  // namespace sim
