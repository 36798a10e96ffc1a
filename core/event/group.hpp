// One group of a phase, with its results counted. A phase without groups is one group.
#pragma once

#include <memory>

#include "event/event.hpp"
#include "match/tally.hpp"

namespace sim::events {

// "A", "B", and after "Z" numbers.
std::string group_name(std::uint32_t group);

class Group {
 public:
  std::uint32_t phase;
  std::uint32_t number;
  std::vector<PlayerId> members;  // the format and the standings number them in this order
  std::optional<Setup> setup;
  Stages stages;
  std::shared_ptr<Standings> standings;  // placed, but without ratings
  bool byes_score = true;

  // `so_far` has the records that lie among loose sheets, with the members in their order.
  Group(const Event& event, std::uint32_t in_phase, std::uint32_t group,
        std::shared_ptr<Standings> so_far = nullptr);

  std::uint32_t local(PlayerId player) const { return local_[player]; }
  std::uint64_t seed() const;
  // Counts the results once more, into standings that hold other groups or events too. Returns its
  // tables as those standings would list them, each with its index in its stage.
  std::vector<std::pair<std::size_t, sim_table>> add_to(
      const std::shared_ptr<Standings>& whole) const;

  // What the format asks for next, in its own numbers. Those who have left are absent, and so are
  // those who will miss the next stage if `heeds_absences`.
  std::vector<sim_table> due(bool heeds_absences) const;
  bool is_over() const;
  // Such a table with its rounds, each seated as the format wishes.
  Table seated(const sim_table& table) const;

 private:
  using Listed = std::vector<std::pair<std::size_t, sim_table>>;
  bool has_format() const { return setup && setup->format->has_stages(); }
  bool is_own_field() const { return has_format() && setup->players.size() == members.size(); }
  bool has_gaps() const;
  // Returns whether the format has ended the phase early.
  bool count(Tally& tally, Stages& into, Listed& listed) const;

  const Event* event_;
  std::vector<std::uint32_t> local_;
  bool is_cut_short_ = false;
};

std::vector<Group> groups_of(const Event& event, std::uint32_t phase);

}  // namespace sim::events
