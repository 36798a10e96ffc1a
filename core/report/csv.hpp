// CSV as spreadsheets write and read it.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "match/standings.hpp"

namespace sim {

struct CsvRow {
  std::vector<std::string> cells;  // trimmed, without the empty ones at the end
  int line = 0;
  std::string_view text;    // as it is written
  bool open_quote = false;  // it runs to the end of the file
};

// Gives each row to `take`, until that returns false.
void read_csv(std::string_view text, char separator,
              const std::function<bool(const CsvRow&)>& take);

// As spreadsheets read it. Null is an empty cell.
std::string csv_of(const std::vector<std::vector<Value>>& rows);
std::string standings_csv(const Standings& standings);

}  // namespace sim
