// The part of csv.hpp that libcsv does.
#include <csv.h>

#include <algorithm>
#include <utility>

#include "sheets/csv.hpp"

namespace sim {
namespace {

struct Reading {
  csv_parser parser{};
  CsvRow row{{}, 1, {}, false};
  bool whole = false;

  explicit Reading(char separator) {
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, 1 << 16);
  }
  Reading(const Reading&) = delete;
  ~Reading() { csv_free(&parser); }

  static void end_cell(void* bytes, std::size_t size, void* self) {
    static_cast<Reading*>(self)->row.add({static_cast<const char*>(bytes), size});
  }
  static void end_row(int /*last_byte*/, void* self) { static_cast<Reading*>(self)->whole = true; }
};

}  // namespace

// Line by line, since libcsv does not say where a row began.
void read_csv(std::string_view text, char separator,
              const std::function<bool(const CsvRow&)>& take) {
  Reading reading(separator);
  CsvRow& row = reading.row;
  std::size_t start = 0;
  for (std::size_t end = 0; end < text.size();) {
    const std::string_view line = text.substr(end, text.find('\n', end) - end);
    end = std::min(end + line.size() + 1, text.size());
    for (const std::string_view piece : {line, std::string_view("\n")})
      if (csv_parse(&reading.parser, piece.data(), piece.size(), Reading::end_cell,
                    Reading::end_row, &reading) < piece.size())
        throw std::bad_alloc();
    if (!reading.whole && end < text.size()) continue;
    row.open_quote = !std::exchange(reading.whole, false);
    row.text = text.substr(start, end - start);
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    if (!take(row)) return;
    row.cells.clear();
    row.line += static_cast<int>(std::count(row.text.begin(), row.text.end(), '\n'));
    start = end;
  }
}

std::string quoted_cell(const std::string& text) {
  std::string cell(csv_write(nullptr, 0, text.data(), text.size()), '\0');
  csv_write(cell.data(), cell.size(), text.data(), text.size());
  return cell;
}

}  // namespace sim
