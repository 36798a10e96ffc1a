#include "report/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace sim {
namespace {

// As much as a spreadsheet holds. The rest is passed over.
constexpr std::size_t max_columns = 16384;
constexpr std::size_t max_cell_bytes = 32768;

// A spreadsheet would run a cell that starts like a formula, even in quotes.
std::string text_cell(const std::string& text) {
  const bool formula = text.find_first_of("=+-@") == 0;
  const std::string plain = (formula ? "'" : "") + printable(text);
  std::string cell(csv_write(nullptr, 0, plain.data(), plain.size()), '\0');
  csv_write(cell.data(), cell.size(), plain.data(), plain.size());
  return cell;
}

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
    std::vector<std::string>& cells = static_cast<Reading*>(self)->row.cells;
    const std::string_view cell(static_cast<const char*>(bytes), std::min(size, max_cell_bytes));
    if (cells.size() < max_columns) cells.push_back(replaced(std::string(trim(cell)), "\n", " "));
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

std::string standings_csv(const Standings& standings) {
  // The BOM tells Excel that this is UTF-8.
  std::string text = "\uFEFFplace,name,points,wins,draws,losses,forfeits,elo,elo_low,elo_high";
  for (int seat = 1; seat <= standings.seats; ++seat)
    text += cat(",seat", seat, "_wins,seat", seat, "_draws,seat", seat, "_losses");
  const auto counts = [](const Results& results) {
    return cat(',', results.wins, ',', results.draws, ',', results.losses);
  };
  for (const Standing* standing : standings.in_order()) {
    text += cat("\r\n", standing->place, ',', text_cell(standing->name), ',', standing->points,
                counts(standing->results), ',', standing->forfeits);
    const std::optional<Elo> elo = standings.elo(*standing);
    text += elo ? cat(',', elo->rating, ',', elo->low, ',', elo->high) : ",,,";
    for (int seat = 0; seat < standings.seats; ++seat) text += counts(standing->by_seat[seat]);
  }
  return text + "\r\n";
}

}  // namespace sim
