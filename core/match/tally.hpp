// Counts the results of one field of players into the standings, through the hooks of its format.
// A running match and an event both count this way.
#pragma once

#include <memory>
#include <optional>

#include "match/stages.hpp"
#include "match/standings.hpp"
#include "round/setup.hpp"

namespace sim {

class Tally {
 public:
  using Earned = std::array<double, SIM_MAX_SEATS>;

  // `index` gives each player's place in `standings`. Without `scoring`, a win is worth a point.
  // Unless these are its own players, the format only scores, and neither counts nor ranks.
  Tally(const Setup* scoring, bool are_own_players, std::vector<std::uint32_t> index,
        std::shared_ptr<Standings> standings);

  // Its own, since a format may keep count.
  const FormatInstance& format() const { return *format_; }
  Standings& standings() const { return *standings_; }
  std::uint32_t index_of(std::uint32_t player) const { return index_[player]; }

  // By seat. Throws Failure.
  Earned points_of(const sim_result& result) const;
  // What a round's win or draw is worth at a full table.
  double points_for(Outcome outcome) const;

  // Unless a result `counts`, the standings have it already. add() returns whether the format ends
  // the match there.
  bool add(const sim_result& result, const Earned& earned, bool counts,
           const RoundLog* log = nullptr);
  void add_bye(std::uint32_t player, std::uint64_t rounds, double points, bool counts);
  void add_walkover(std::uint32_t player, bool is_won, double points);

  // Places the players, and gives the format's verdict. `stages` may be null.
  void conclude(const std::vector<std::string>& ties_by, const Stages* stages);

 private:
  std::optional<FormatInstance> format_;
  bool are_own_players_;
  Teams teams_;
  std::uint32_t seats_ = SIM_MIN_SEATS;
  std::vector<std::uint32_t> index_;
  std::shared_ptr<Standings> standings_;
  std::vector<double> points_;
};

}  // namespace sim
