// A match on the page: its record so far, and the round on the board.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "match/record_reader.hpp"

namespace sim {

class PageMatch {
 public:
  static constexpr std::uint64_t max_rounds = 10'000;

  PageMatch(Setup setup, Header header);
  // Takes over the rounds of a record; the last one is then on the board.
  explicit PageMatch(RecordReader& reader);

  const Setup& setup() const { return setup_; }
  const Header& header() const { return header_; }
  const Round& round() const { return owned_.round; }
  // With the round on the board, if it is over.
  const Standings& standings() { return match_->conclude(); }
  std::size_t played() const { return finished_.size(); }
  // By player, after so many of the rounds that a record gave.
  std::vector<double> points_after(std::size_t rounds) const;
  std::string record() const;
  // The round on the board as a line, if it is not over.
  std::string partial() const;

  // Lets `act` move in the round on the board, or take moves back.
  void change(const std::function<void(Round&)>& act);
  void next_round();
  // Goes on with `partial`, if that is the round that is due.
  void take_up(std::string_view partial);
  // Shows `visit` the round at `index` after so many moves, and returns how many it has. An
  // unfinished round follows the finished ones.
  std::uint32_t revisit(std::size_t index, std::uint32_t moves,
                        const std::function<void(const Round&)>& visit) const;

 private:
  struct Score {
    std::size_t rounds;  // after which the player had these points
    std::size_t player;
    double points;
  };

  std::string line_of(const RoundLog& log) const;
  RoundLog log_of(std::string_view line) const;
  void count_again();

  Setup setup_;
  Header header_;
  RoundLines lines_{setup_};
  std::optional<Match> match_;
  OwnedRound owned_{setup_, header_.seed};
  std::vector<std::string> finished_;  // a line for each round that the match has taken
  std::vector<Score> scores_;          // each change of them in the record
};

}  // namespace sim
