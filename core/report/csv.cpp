#include "report/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <cmath>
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

std::string CsvRow::cell(std::size_t column) const {
  if (column >= cells.size()) return "";
  const std::string& whole = cells[column];
  return whole.substr(whole.starts_with('\'') && whole.find_first_of("=+-@") == 1 ? 1 : 0);
}

void find_header_row(std::string_view text,
                     const std::function<bool(const CsvRow&, char)>& is_header) {
  constexpr int max_title_rows = 50;
  bool found = false;
  for (const char separator : {',', ';', '\t', '|'}) {
    int titles = 0;
    read_csv(text, separator, [&](const CsvRow& row) {
      return !(found = is_header(row, separator)) && ++titles <= max_title_rows;
    });
    if (found) return;
  }
}

std::string csv_of(const std::vector<std::vector<Value>>& rows, char separator) {
  std::string text = "\uFEFF";  // tells Excel that this is UTF-8
  for (const std::vector<Value>& row : rows) {
    std::vector<std::string> cells(rows[0].size());
    for (std::size_t i = 0; i < row.size(); ++i) {
      const Value& cell = row[i];
      if (&row == rows.data() && cell.text.find_first_of(",;\"\t=+@-") == std::string::npos)
        cells[i] = printable(cell.text);
      else if (cell.is(Value::Type::text))
        cells[i] = text_cell(cell.text);
      else if (cell.is(Value::Type::real))
        cells[i] = replaced(decimal(cell.real), ".", separator == ';' ? "," : ".");
      else if (!cell.is(Value::Type::null))
        cells[i] = to_json(cell);
    }
    text += join(cells, std::string(1, separator)) + "\r\n";
  }
  return text;
}

std::vector<std::vector<Value>> standings_sheet(const Standings& standings) {
  std::vector<std::vector<Value>> rows{{"place", "name", "points", "wins", "draws", "losses",
                                        "forfeits", "elo", "elo_low", "elo_high"}};
  for (int seat = 1; seat <= standings.seats; ++seat)
    for (const char* result : {"wins", "draws", "losses"})
      rows[0].emplace_back(cat("seat", seat, '_', result));
  rows[0].insert(rows[0].end(),
                 {"byes", "rating", "rating_low", "rating_high", "rating_group", "time"});
  for (const std::string& name : standings.tiebreaks)
    if (name != "wins") rows[0].emplace_back(fold(name));
  for (const Standing* standing : standings.in_order()) {
    std::vector<Value>& row =
        rows.emplace_back(std::vector<Value>{standing->place, standing->name, standing->points});
    const auto count = [&](const Results& results) {
      row.insert(row.end(), {results.wins, results.draws, results.losses});
    };
    count(standing->results);
    row.emplace_back(standing->forfeits);
    const auto estimate = [&](const std::optional<Elo>& elo) {
      for (const auto figure : {&Elo::rating, &Elo::low, &Elo::high})
        row.push_back(elo ? Value((*elo).*figure) : Value());
    };
    estimate(standings.elo(*standing));
    for (int seat = 0; seat < standings.seats; ++seat) count(standing->by_seat[seat]);
    row.emplace_back(standing->byes);
    estimate(standing->rating);
    row.push_back(standing->rating ? Value(standing->group) : Value());
    row.push_back(standings.timed ? Value(std::round(standing->seconds * 1e3) / 1e3) : Value());
    for (std::size_t i = 0; i < standing->tiebreaks.size(); ++i)
      if (standings.tiebreaks[i] != "wins")
        row.push_back(standing->tiebreaks[i] ? Value(*standing->tiebreaks[i]) : Value());
  }
  return rows;
}

}  // namespace sim
