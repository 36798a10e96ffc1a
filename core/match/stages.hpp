// The tables of an event so far, from which its format pairs the next. They may come from a running
// match, or from paper.
#pragma once

#include <array>
#include <map>
#include <span>
#include <vector>

#include "match/standings.hpp"
#include "plugins/format_instance.hpp"

namespace sim {

// What an event asks of its next stage.
struct Wishes {
  std::span<const std::uint8_t> absent{};  // by player; empty if nobody is
  std::span<const std::uint32_t> apart{};  // in pairs
  std::uint32_t fewest_seats = 0;          // at a table; 0 for only full ones
};

class Stages {
 public:
  explicit Stages(std::size_t players = 0)
      : points_(players), seated_(players * SIM_MAX_SEATS), nobody_absent_(players) {}

  // From 0, as in the tables.
  std::uint32_t count() const { return count_; }
  // In the order in which they were first met.
  const std::vector<sim_table>& tables() const { return tables_; }
  // The table of these players at this stage, which is added if it is new. One player is a bye.
  sim_table& table(std::uint32_t stage, std::span<const std::uint32_t> players);
  // `points` are by seat.
  void add(std::uint32_t stage, std::span<const std::uint32_t> players,
           std::span<const double> points, std::uint64_t rounds = 1);
  // A round that was settled without play. `shares` are 1 for a win, a half for a draw, or 0.
  void add_unplayed(std::uint32_t stage, std::span<const std::uint32_t> players,
                    std::span<const double> points, std::span<const double> shares);
  // How often two players have been at one table again.
  std::size_t repeated_meetings() const;
  // By player.
  std::vector<Missed> missed() const;
  // The rounds that have been played at a table that the format has just asked for.
  std::uint64_t played_at(const sim_table& wanted) const;

  // None once the event is over. Throws Failure if the format fails, or pairs nonsense.
  std::vector<sim_table> next(const FormatInstance& format, std::uint64_t seed,
                              const Wishes& wishes = {}) const;
  void rank(const FormatInstance& format, std::span<std::uint32_t> places) const;

 private:
  using Key = std::pair<std::uint32_t, std::vector<std::uint32_t>>;
  static Key key_of(std::uint32_t stage, std::span<const std::uint32_t> players);
  sim_event as_event(const FormatInstance& format, std::uint64_t seed, const Wishes& wishes) const;

  std::vector<sim_table> tables_;
  std::vector<std::uint8_t> unplayed_;                               // by table
  std::map<std::size_t, std::array<double, SIM_MAX_SEATS>> shares_;  // of those tables, summed
  std::map<Key, std::size_t> index_;
  std::vector<double> points_;
  std::vector<std::uint64_t> seated_;
  std::vector<std::uint8_t> nobody_absent_;
  std::uint32_t count_ = 0;
};

}  // namespace sim
