// Results by player, from one match or from many. Memory does not grow with the rounds.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "base/value.hpp"
#include "match/elo.hpp"
#include "round/round_log.hpp"

namespace sim {

inline constexpr std::size_t max_players = 1000;

struct Standing {
  std::string name;
  Results results;
  std::uint64_t forfeits = 0;
  std::string first_forfeit;  // when and why
  bool has_moved = false;
  double sum = 0;     // of the points, as they were added
  double points = 0;  // the same to six decimals, once the players have been placed
  std::uint32_t place = 1;
  std::array<Results, SIM_MAX_SEATS> by_seat{};
  std::vector<Results> against;  // by player: rounds ended above, level with and below them
  std::vector<double> history;   // points after each multiple of Standings::stride rounds
};

class Standings {
 public:
  static constexpr std::size_t max_distinct = 100'000;

  std::vector<Standing> players;
  std::uint64_t rounds = 0;
  std::uint64_t forfeited_rounds = 0;
  std::uint64_t stride = 1;
  int seats = 0;  // of the largest table
  std::array<std::uint64_t, SIM_MAX_SEATS> seat_wins{};
  std::optional<std::uint64_t> seed;  // if all the rounds are of one match
  std::string verdict;                // its format's word on the outcome
  std::string no_verdict;             // why that word is withheld, if it is
  bool finished = true;               // false while any match has rounds left to play

  // The index of the player of this name, in any letter case; a new name is added. It is never one
  // of the `rivals`, who are known to be other players.
  std::uint32_t player(const std::string& name, std::span<const std::uint32_t> rivals = {});
  // result.players index `players`; `points` are by seat.
  void add(const sim_result& result, std::span<const double> points);
  // The moves and forfeits of that round, where they are known.
  void add_play(const sim_result& result, const RoundLog& log);
  void place_by_points();
  // Adds to the format's `text` how many rounds were forfeits. Against a player who only ever
  // forfeited, nothing has been shown, and the verdict is withheld.
  void give_verdict(const std::string& text);

  // Among the rounds whose moves are known; it stops at max_distinct.
  std::size_t distinct_games() const { return games_.size(); }
  std::uint64_t known_games() const { return known_games_; }
  std::vector<const Standing*> in_order() const;
  std::vector<std::string> winners() const;
  // Only where every round had two seats.
  std::optional<Elo> elo(const Standing& standing) const;
  Value describe() const;

 private:
  void sample();

  std::unordered_map<std::string, std::uint32_t> index_;
  std::unordered_set<std::uint64_t> games_;
  std::uint64_t known_games_ = 0;
};

}  // namespace sim
