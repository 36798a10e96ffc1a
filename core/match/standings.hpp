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

#include <sim/position.hpp>

#include "base/value.hpp"

namespace sim {

inline constexpr std::size_t max_players = 1000;

struct Results {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;

  std::uint64_t rounds() const { return wins + draws + losses; }
  void add(Outcome outcome) {
    ++(outcome == Outcome::win ? wins : outcome == Outcome::draw ? draws : losses);
  }
};

// Strength relative to the opponents met, with a 95% interval.
struct Elo {
  double rating;
  double low;
  double high;
};
Elo elo_of(const Results& results);

struct Standing {
  std::string name;
  Results results;
  std::uint64_t forfeits = 0;
  std::string first_forfeit;  // when and why
  double points = 0;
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
  std::uint64_t stride = 1;
  int seats = 0;  // of the largest table
  std::array<std::uint64_t, SIM_MAX_SEATS> seat_wins{};
  std::optional<std::uint64_t> seed;  // if all the rounds are of one match
  std::string verdict;                // its format's word on the outcome
  bool finished = true;               // false while any match has rounds left to play

  // The index of the player of this name, in any letter case; a new name is added.
  std::uint32_t player(const std::string& name);
  // result.players index `players`; `points` are by seat.
  void add(const sim_result& result, std::span<const double> points);
  void add_game(std::span<const Move> moves);
  void place_by_points();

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
