// Results that were typed into a spreadsheet and saved as CSV.
#pragma once

#include <string>
#include <string_view>

#include "match/standings.hpp"

namespace sim {

struct PointsTable {
  double win = 1;
  double draw = 0;
  double loss = 0;
};

// Whether `text` has the header of such a sheet.
bool is_sheet(std::string_view text);

// Adds a round for each row of `text`, which is from the file `name`. Throws BadInput with every
// row that is wrong.
void read_sheet(std::string_view text, const std::string& name, const PointsTable& points,
                Standings& standings);

}  // namespace sim
