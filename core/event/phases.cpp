#include "event/phases.hpp"

#include "event/group.hpp"
#include "event/pairing.hpp"

namespace sim::events {

bool has_result(const Data& data, std::uint32_t phase) {
  return std::any_of(data.stages.begin(), data.stages.end(), [&](const Stage& stage) {
    return stage.phase == phase && stage.has_result();
  });
}

Notes add_phase(Event& event, const Phase& phase) {
  const std::size_t number = event.data.phases.size() + 1;
  return event.change(Note("didAddPhase", {{"phase", number}}), [&](Notes& notes) {
    event.data.phases.push_back(phase);
    notes.push_back(Note("phaseAdded", {{"phase", number}}));
  });
}

Notes remove_phase(Event& event) {
  const std::size_t number = event.data.phases.size();
  if (number == event.data.current_phase() + 1)
    throw Refusal(Note("phaseBegun", {{"phase", number}}));
  return event.change(Note("didRemovePhase", {{"phase", number}}),
                      [&](Notes&) { event.data.phases.pop_back(); });
}

Notes change_settings(Event& event, const std::string& title, std::uint32_t index,
                      const Phase& phase) {
  Data& data = event.data;
  const Phase& old = data.phases.at(index);
  const bool is_another = phase.match["plugin"].text != old.match["plugin"].text ||
                          phase.groups != old.groups || phase.top != old.top;
  if (is_another && (has_result(data, index) || index < data.current_phase()))
    throw Refusal(Note("keepsFormat", {{"phase", index + 1}}));
  return event.change(Note("didSet"), [&](Notes& notes) {
    data.title = title;
    while (is_another && !data.stages.empty() && data.current_phase() == index) {
      notes.push_back(Note("stageRemoved", {{"stage", data.stages.size()}}));
      drop_stage(data);
    }
    if (!data.stages.empty() && data.current_phase() == index &&
        !data.stages.back().is_finished() &&
        phase.match["rounds"].integer != old.match["rounds"].integer)
      notes.push_back(Note("pairedTablesStay", {{"stage", data.stages.size()}}));
    data.phases[index] = {phase.match, phase.groups, phase.top, data.phases[index].fields};
    groups_of(event, index);  // throws if the format refuses one of them
  });
}

}  // namespace sim::events
