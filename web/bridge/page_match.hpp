// A match on the page: the rounds behind it, and the one on the board.
#pragma once

#include <string>
#include <vector>

#include "config/record_reader.hpp"
#include "match/tally.hpp"

namespace sim {

class PageMatch {
 public:
  static constexpr std::uint64_t max_rounds = 10'000;

  PageMatch(Setup setup, Header header);
  // Takes over the rounds of a record; the last one is then on the board.
  explicit PageMatch(RecordReader& reader);

  const Setup& setup() const { return setup_; }
  const Header& header() const { return header_; }
  Round& round() { return owned_.round; }
  const Round& round() const { return owned_.round; }

  // With the round on the board, if it is over.
  Standings standings() const;
  std::string record() const;
  // The round on the board as a line, if it is not over.
  std::string partial() const;

  void next_round();
  // Goes on with `partial`, if that is the round that is due.
  void take_up(std::string_view partial);
  // Shows `visit` the recorded round at `index` after so many moves, and returns how many it has.
  std::uint32_t revisit(std::size_t index, std::uint32_t moves,
                        const std::function<void(const Round&)>& visit) const;

 private:
  std::vector<std::string> finished_lines() const;
  std::string current_line() const;

  Setup setup_;
  Header header_;
  RoundLines lines_{setup_};
  OwnedRound owned_{setup_, header_.seed};
  std::vector<std::string> earlier_;
};

}  // namespace sim
