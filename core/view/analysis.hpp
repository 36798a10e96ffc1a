// What `sim analyse` has found out about a variant, and what follows from it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/value.hpp"
#include "round/round_log.hpp"
#include "round/setup.hpp"

namespace sim {

// With its 95% interval.
struct Share {
  double value, low, high;

  static Share of(double count, std::uint64_t total);
  // "40% (38 to 42)".
  std::string text() const;
};

// Rounds in which every seat had the same kind of player.
struct Sample {
  std::string players;
  std::string strategy;  // as in --players
  std::uint64_t rounds = 0;
  std::vector<std::uint64_t> seat_wins{};
  std::uint64_t draws = 0;
  std::map<int, std::uint64_t> by_lines{};  // rounds, by the lines coloured in them

  void add(const RoundLog& log, const Teams& teams);
  Share wins(std::size_t seat) const {
    return Share::of(static_cast<double>(seat_wins[seat]), rounds);
  }
  Share drawn() const { return Share::of(static_cast<double>(draws), rounds); }
  double mean_lines() const;
};

// One searching player, the first, among random ones.
struct Skill {
  std::string player;
  std::uint64_t rounds = 0;
  double score = 0;  // a first place is worth 1, split between those who share it

  void add(const RoundLog& log, const Teams& teams);
  Share share() const { return Share::of(score, rounds); }
};

struct Solved {
  int seat;  // the first to move
  Outcome value;
  std::optional<int> length;
};

// What a solved game means for its seats.
struct BestPlay {
  std::string_view kind;  // "unknown", "draw", "wins", "teamWins" or "cannotForce"
  int seat = 0;
};

// Something that is wrong with a variant as a game.
struct Flaw {
  const char* kind;  // "draws", "lead", "short" or "luck"
  std::string words;
  bool spoils;
};

struct Analysis {
  std::string name;
  std::string description;
  std::string rules;
  int seats = 2;
  Teams teams;
  std::uint64_t seed = 0;
  std::optional<Solved> solved;
  std::vector<Sample> levels;  // from the weakest up; each has a round at least
  Skill skill;
  std::vector<std::string> warnings;  // of its settings

  int sides() const { return teams.count(seats); }
  // The strongest level with enough rounds to go by.
  const Sample* telling_level() const;
  // The seat with a clear lead at that level.
  std::optional<int> favoured_seat() const;
  std::vector<Flaw> flaws() const;
  BestPlay under_best_play() const;
  // What a player scores by luck alone.
  // What a random player scores over all the seats. With unequal teams that is not an even share.
  double lucky_share() const;
  double even_share() const { return 1.0 / sides(); }
  Value describe() const;
  // The verdict as data, for a front end that has words of its own.
  Value judgement() const;

  // In words.
  std::string best_play() const;
  std::vector<std::vector<std::string>> table() const;
  std::string skill_sentence() const;
  // "good", "flawed", "poor" or "unclear".
  const char* grade() const;
  std::string verdict() const;
};

// The warning for a rule whose one pattern cannot be closed on its board.
std::optional<std::string> idle_pattern(const Setup& setup);

}  // namespace sim
