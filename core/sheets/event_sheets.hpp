// An event's results to and from what people write: a sheet, a record, or one typed result.
#pragma once

#include <array>
#include <map>

#include "event/results.hpp"
#include "match/record_reader.hpp"

namespace sim {

// With a row for each round of the stages from `first` up to `end`. A bye has a row for each round
// too, so that the sheet alone gives its points.
std::vector<std::vector<Value>> sheet_of(const events::Event& event, std::size_t first,
                                         std::size_t end);

std::vector<std::string> names_at(const events::Event& event, const events::Round& round);
// `round` with the result that `cell` gives. Throws BadInput.
events::Round typed_result(const events::Event& event, events::Round round,
                           const std::string& cell);

// Finds the rounds of an event that other files have results for. Its functions throw BadInput.
class ResultFinder {
 public:
  std::vector<events::Entry> entries;

  // `stage` is that of results which name none, if it is not the current one.
  ResultFinder(const events::Event& event, std::optional<std::size_t> stage)
      : event_(event), stage_(stage) {}

  // A row with no result changes nothing.
  void add_sheet(std::string_view text, const std::string& file);
  void add_record(RecordReader& reader);

 private:
  void add(const events::Round& round, std::optional<std::size_t> stage, bool is_row);

  const events::Event& event_;
  std::optional<std::size_t> stage_;
  std::map<std::pair<std::size_t, std::size_t>, std::size_t>
      rows_met_;                                             // of one sheet, by stage and table
  std::map<std::array<std::size_t, 3>, std::size_t> found_;  // entries, by stage, table and round
};

// The event that loose sheets hold, as one that can be stored. `fresh` has its game, its one phase
// and the players that are known so far, and no stage.
events::Event event_from_sheets(
    events::Event fresh, const std::vector<std::pair<std::string, std::string>>& files_and_texts);

}  // namespace sim
