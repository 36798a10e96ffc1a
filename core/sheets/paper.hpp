// Reads loose sheets, and the rounds of records that lie among them, into an event.
#pragma once

#include <deque>
#include <map>

#include "event/event.hpp"
#include "match/match.hpp"
#include "sheets/sheet.hpp"

namespace sim {

class Paper {
 public:
  NameList names;  // that the sheets' rows refer to

  // Throws BadInput. `complete` says that `names` may not grow.
  void read(std::string_view text, const std::string& file, bool complete);
  bool has_sheets() const { return !sheets_.empty(); }

  // A round of a record, which the standings have already. It fills the first row of the same
  // players that has no result. Otherwise it is kept only if `always`.
  void add_round(const Round& round, const Match& match, bool always);
  void add_byes(const Match& match);

  // Of the players of `standings`, to which the sheets' are added. Without `scoring` a win is worth
  // a point. If it `is_staged`, a row that names no stage is given one.
  events::Event as_event(Standings& standings, const std::optional<Setup>& scoring, bool is_staged);
  // After that, the rows without a result, as "stage2.csv:4 (Ada, Bo)".
  const std::vector<std::string>& unplayed() const { return unplayed_; }

 private:
  struct Entry {
    const void* source;   // a sheet or a match
    std::uint32_t stage;  // from 1, or 0
    std::uint32_t round;
    events::Round game;
    std::uint64_t times = 1;  // of a bye
  };
  void add_rows(const Sheet& sheet, const std::vector<std::uint32_t>& index,
                const std::optional<Setup>& scoring);
  void fill_stages(events::Data& data, bool is_staged) const;

  std::deque<Sheet> sheets_;
  std::vector<Entry> entries_;
  // Unplayed rows, by their sorted players.
  std::multimap<std::vector<std::uint32_t>, SheetRow*> waiting_;
  std::vector<std::string> unplayed_;
};

}  // namespace sim
