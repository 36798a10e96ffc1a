// Results that were typed into a spreadsheet and saved as CSV.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "event/data.hpp"
#include "sheets/names.hpp"

namespace sim {

// A round, or with one seat a bye.
struct SheetRow {
  int line = 0;
  std::uint32_t stage = 0;  // from 1; 0 if the sheet does not say
  std::uint32_t round = 0;  // the same, from a column called Round
  events::Round game;       // its players are on the NameList

  bool is_bye() const { return game.result.seats == 1; }
  bool is_unplayed() const { return !is_bye() && game.ending == events::Ending::none; }
};

struct Sheet {
  std::string file;
  std::vector<SheetRow> rows;
};

// The players of a table, whatever their seats.
std::vector<std::uint32_t> in_order(std::span<const std::uint32_t> players);

// The first row of a sheet that Sim writes.
std::vector<Value> sheet_header(std::size_t seats);

// Whether `text` has the header of such a sheet.
bool is_sheet(std::string_view text);
// Whether it is one in which nobody has filled a result in.
bool is_blank_sheet(std::string_view text);

// New names are added to `names`, or refused if that list is `complete`. Throws BadInput with every
// row that is wrong.
Sheet read_sheet(std::string_view text, const std::string& file, NameList& names, bool complete);

}  // namespace sim
