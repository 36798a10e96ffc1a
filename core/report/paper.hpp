// The results of an event that no running match owns: rows of sheets, and rounds from records.
#pragma once

#include <deque>
#include <map>

#include "match/match.hpp"
#include "sheets/sheet.hpp"

namespace sim {

class Paper {
 public:
  std::deque<Sheet> sheets;
  NameList names;  // that the sheets' rows refer to

  // Throws BadInput. `complete` says that `names` may not grow.
  void read(const std::string& file, const std::string& encoding, bool complete);

  // A round of a record, which the standings have already. It fills the first row of the same
  // players that has no result. Otherwise it is kept only if `always`.
  void add_round(const Round& round, const Match& match, bool always);
  void add_byes(const Match& match);
  // Scores the rows into `standings` by the format of `scoring`, or else by a point a win.
  void count(Standings& standings, const Setup* scoring);

  // After count(), with the standings' numbers for the players.
  Stages stages(const Standings& standings, bool is_staged) const;
  // As "stage2.csv:4 (Ada, Bo)".
  const std::vector<std::string>& unplayed() const { return unplayed_; }

 private:
  struct Entry {
    const void* source;   // a sheet or a match
    std::uint32_t stage;  // from 1, or 0
    std::uint32_t round;
    std::vector<std::uint32_t> players;
    std::vector<double> points;
    std::uint64_t rounds;
  };
  void count_byes(const Sheet& sheet, Standings& standings, const Setup* scoring,
                  const std::vector<std::uint32_t>& index);

  std::vector<Entry> entries_;
  // Unplayed rows, by their sorted players.
  std::multimap<std::vector<std::uint32_t>, SheetRow*> waiting_;
  std::vector<std::string> unplayed_;
};

}  // namespace sim
