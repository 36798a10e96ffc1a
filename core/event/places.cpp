#include "event/places.hpp"

#include "event/pairing.hpp"

namespace sim::events {
namespace {

void list_tables(const Event& event, const std::vector<Group>& groups,
                 const std::shared_ptr<Standings>& whole) {
  std::vector<std::pair<std::size_t, sim_table>> listed;
  for (const Group& group : groups)
    for (const auto& entry : group.add_to(whole)) listed.push_back(entry);
  std::sort(listed.begin(), listed.end(), [](const auto& a, const auto& b) {
    return std::pair(a.second.stage, a.first) < std::pair(b.second.stage, b.first);
  });
  for (const auto& [index, table] : listed) whole->tables.push_back(table);
  whole->unplayed = event.data.rounds_to_play();
}

}  // namespace

Places places_in(const Event& event) {
  const Data& data = event.data;
  Places places{{}, std::make_shared<Standings>(), {}};
  Standings& whole = *places.whole;
  whole.seats = static_cast<int>(data.seats());
  for (const Entrant& entrant : data.players) whole.player(entrant.name);
  for (std::uint32_t phase = 0; phase <= data.current_phase(); ++phase)
    for (Group& group : groups_of(event, phase)) places.groups.push_back(std::move(group));
  list_tables(event, places.groups, places.whole);

  // Lower is better. Points do not compare across groups, so like places there share a place here.
  std::vector<std::pair<int, std::uint32_t>> reach(data.players.size(), {1, 0});
  const bool has_phases = data.current_phase() > 0;
  for (const Group& group : places.groups) {
    for (const PlayerId player : group.members) {
      const Standing& there = group.standings->players[group.local(player)];
      Standing& standing = whole.players[player];
      reach[player] = {-static_cast<int>(group.phase), there.place};
      standing.points = there.points;
      standing.phase = has_phases ? group.phase + 1 : 0;
      if (!has_phases) standing.tiebreaks = there.tiebreaks;
    }
    if (!has_phases) whole.tiebreaks = group.standings->tiebreaks;
    if (!group.byes_score)
      places.notes.push_back(
          data.phases[group.phase].fields.size() > 1
              ? Note("groupByesScoreNothing", {{"group", group_name(group.number)}})
              : Note("byesScoreNothing"));
    whole.eliminates =
        whole.eliminates || has_phases || group.number > 0 || group.standings->eliminates;
  }
  for (PlayerId player = 0; player < reach.size(); ++player) {
    whole.players[player].place =
        1 + std::count_if(reach.begin(), reach.end(),
                          [&](const auto& other) { return other < reach[player]; });
    whole.players[player].tiebreaks.resize(whole.tiebreaks.size());
  }
  if (has_phases) places.notes.emplace_back("pointsOfLastPhase");
  whole.finished = is_over(event);
  if (!places.groups.empty() && places.groups.back().number == 0)
    whole.verdict = places.groups.back().standings->verdict;
  return places;
}

}  // namespace sim::events
