#include "report/csv.hpp"

#include "base/text.hpp"

namespace sim {
namespace {

// As much as a spreadsheet holds. The rest is passed over.
constexpr std::size_t max_columns = 16384;
constexpr std::size_t max_cell_bytes = 32768;

// A spreadsheet would run a cell that starts like a formula, even in quotes.
std::string text_cell(const std::string& text) {
  const bool formula = text.find_first_of("=+-@") == 0;
  return cat(formula ? "\"'" : "\"", replaced(printable(text), "\"", "\"\""), '"');
}

}  // namespace

bool CsvRows::next() {
  if (rest_.empty()) return false;
  line_ = next_line_;
  row_ = rest_;
  cells_.clear();
  std::string cell;
  const auto end_cell = [&] {
    if (cells_.size() < max_columns) cells_.emplace_back(trim(cell));
    cell.clear();
  };
  bool blank_so_far = true;
  while (!rest_.empty()) {
    const char c = rest_[0];
    rest_.remove_prefix(1);
    next_line_ += c == '\n' ? 1 : 0;
    if (c == '"' && open_quote_ && rest_.starts_with('"')) {
      if (cell.size() < max_cell_bytes) cell += c;
      rest_.remove_prefix(1);
    } else if (c == '"' && (open_quote_ || blank_so_far)) {
      open_quote_ = !open_quote_;
    } else if (open_quote_ || (c != separator_ && c != '\n')) {
      if (cell.size() < max_cell_bytes) cell += c == '\n' ? ' ' : c;
      blank_so_far = blank_so_far && c == ' ';
    } else if (c == '\n') {
      break;
    } else {
      end_cell();
      blank_so_far = true;
    }
  }
  end_cell();
  row_.remove_suffix(rest_.size());
  while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
  return true;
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
