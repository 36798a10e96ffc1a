// CSV as spreadsheets write and read it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "match/standings.hpp"

namespace sim {

class CsvRows {
 public:
  CsvRows(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  // Moves to the next row; false at the end.
  bool next();
  // Trimmed, without the empty ones at the end.
  const std::vector<std::string>& cells() const { return cells_; }
  int line() const { return line_; }
  // The row as it is written.
  std::string_view text() const { return row_; }
  char separator() const { return separator_; }
  bool has_open_quote() const { return open_quote_; }

 private:
  std::string_view rest_;
  std::string_view row_;
  char separator_;
  std::vector<std::string> cells_;
  int line_ = 0;
  int next_line_ = 1;
  bool open_quote_ = false;
};

std::string standings_csv(const Standings& standings);

}  // namespace sim
