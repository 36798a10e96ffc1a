// Counts one match's rounds, in order, by the lights of its format.
#pragma once

#include <vector>

#include "match/standings.hpp"
#include "round/round.hpp"

namespace sim {

class Tally {
 public:
  // Several tallies may share `standings`, which merges their players by name.
  Tally(const Setup& setup, Standings& standings);

  void add(const RoundLog& log);
  // Whether the format has ended the match before its last round.
  bool cut_short() const { return cut_short_; }
  // Sets the places and the verdict, for standings that hold this match alone.
  void conclude(std::uint64_t seed);

 private:
  Instance format_;  // a fresh one, since it may keep count
  Standings& standings_;
  std::vector<std::uint32_t> index_;  // of each player in the standings
  std::vector<double> points_;
  bool cut_short_ = false;
};

}  // namespace sim
