#include "report/sheet.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/error.hpp"
#include "base/log.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/csv.hpp"
#include "round/player.hpp"

namespace sim {
namespace {

using Cells = std::vector<std::string>;
using Words = std::initializer_list<std::string_view>;
constexpr int max_title_rows = 50;
constexpr std::size_t max_player_columns = 32;
constexpr const char* example = "Player 1,Player 2,Winner";

bool among(std::string_view word, Words words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

// "Player #1 (first)" becomes "player1".
std::string bare(const std::string& heading) {
  const std::string word = bare_word(heading.substr(0, heading.find_first_of("([")));
  return word == "name" ? "name" : replaced(word, "name", "");
}

// Each of these gives the seat that a heading names, from 1; 0 for a player in no particular seat;
// or -1.
int seat_after(const std::string& word, Words stems) {
  for (const std::string_view stem : stems) {
    if (!word.starts_with(stem) || word.size() > stem.size() + 1 || word.empty()) continue;
    if (word == stem) return 0;
    if (word.back() >= '1' && word.back() <= '9') return word.back() - '0';
    if (word.back() >= 'a' && word.back() <= 'h') return word.back() - 'a' + 1;
  }
  return -1;
}

int seat_named(const std::string& word) {
  if (among(word, {"firstplayer", "playerone"})) return 1;
  if (among(word, {"secondplayer", "playertwo", "opponent"})) return 2;
  if (among(word, {"thirdplayer", "playerthree"})) return 3;
  if (among(word, {"fourthplayer", "playerfour"})) return 4;
  if (word.size() == 2 && word[0] == 'p' && word[1] >= '1' && word[1] <= '9') return word[1] - '0';
  return seat_after(word, {"player", "seat", "jogador", "student", "aluno"});
}

// These words could head other columns too.
int seat_hinted(const std::string& word) {
  if (among(word, {"first", "blue", "white", "home", "azul", "primeiro"})) return 1;
  if (among(word, {"second", "red", "black", "away", "opponent", "vermelho", "segundo"})) return 2;
  if (among(word, {"third", "green"})) return 3;
  if (among(word, {"fourth", "orange"})) return 4;
  return word == "name" ? 0 : seat_after(word, {""});
}

struct Layout {
  Cells header;
  std::vector<std::size_t> players;  // the columns, in seat order
  std::size_t winner = 0;
  std::string repeated;  // a heading that means the same as an earlier one
  char separator = ',';
  int line = 0;
};

std::optional<Layout> layout_of(const Cells& cells) {
  Layout layout{cells, {}, cells.size(), ""};
  int winners = 0;
  std::multimap<int, std::size_t> seats;
  std::multimap<int, std::size_t> hints;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const std::string word = bare(cells[column]);
    const bool winner =
        among(word, {"winner", "winners", "whowon", "wonby", "vencedor", "vencedora"});
    if (winner && ++winners > 1) layout.repeated = cells[column];
    if (winner || (among(word, {"result", "won"}) && layout.winner == cells.size()))
      layout.winner = column;
    if (const int seat = seat_named(word); seat >= 0) seats.emplace(seat, column);
    if (const int seat = seat_hinted(word); seat >= 0) hints.emplace(seat, column);
  }
  // "Name" beside two other hints is the name of the game.
  if (hints.size() - hints.count(0) >= SIM_MIN_SEATS) hints.erase(0);
  if (seats.size() < SIM_MIN_SEATS) seats = hints;
  int last_seat = 0;
  for (const auto& [seat, column] : seats) {
    if (std::exchange(last_seat, seat) == seat && seat > 0) layout.repeated = cells[column];
    layout.players.push_back(column);
  }
  if (layout.winner == cells.size() || seats.size() < SIM_MIN_SEATS) return std::nullopt;
  return layout;
}

std::optional<Layout> find_header(std::string_view text) {
  for (const char separator : {',', ';', '\t', '|'}) {
    std::optional<Layout> layout;
    int titles = 0;
    read_csv(text, separator, [&](const CsvRow& row) {
      layout = layout_of(row.cells);
      if (layout) layout->separator = separator, layout->line = row.line;
      return !layout && ++titles <= max_title_rows;
    });
    if (layout) return layout;
  }
  return std::nullopt;
}

// A row leaves out the empty cells at its end.
std::string cell_at(const Cells& cells, std::size_t column) {
  return column < cells.size() ? cells[column] : "";
}

bool is_draw(const std::string& winner) {
  return among(caseless(winner), {"draw", "drawn", "tie", "tied", "empate"});
}

// A stray quote, or a ditto mark, makes one cell of all that lies before the next quote.
bool joins_rounds(const CsvRow& row, const Layout& layout) {
  if (trim(row.text).find('\n') == std::string_view::npos) return false;
  int rounds = 0;
  read_csv(replaced(std::string(row.text), "\"", ""), layout.separator, [&](const CsvRow& line) {
    const std::string winner = cell_at(line.cells, layout.winner);
    const auto won = [&](std::size_t column) {
      return caseless(cell_at(line.cells, column)) == caseless(winner);
    };
    if (!winner.empty() &&
        (is_draw(winner) || std::any_of(layout.players.begin(), layout.players.end(), won)))
      ++rounds;
    return rounds < 2;
  });
  return rounds > 1;
}

// Which of `names` took first place.
std::vector<bool> firsts_among(const Cells& names, const std::string& winner) {
  std::vector<bool> firsts(names.size());
  const auto mark = [&](const std::string& name) {
    const auto found = std::find_if(names.begin(), names.end(), [&](const std::string& each) {
      return caseless(each) == caseless(name);
    });
    if (found != names.end()) firsts[found - names.begin()] = true;
    return found != names.end();
  };
  if (winner.empty())
    throw BadInput("the winner is missing; write a name or draw, or remove the row");
  if (mark(winner)) return firsts;
  if (is_draw(winner)) return std::vector(names.size(), true);
  const Cells several = split(winner, "&");
  if (several.size() > 1 && std::all_of(several.begin(), several.end(), mark)) return firsts;
  const std::string near = suggestion(winner, names);
  throw BadInput(cat("the winner ", quote(winner), " is not one of this row's players",
                     near.empty() ? "; write one of their names, or draw" : near));
}

void add_row(const Cells& cells, const Layout& layout, const PointsTable& table,
             Standings& standings) {
  Cells names;
  for (const std::size_t column : layout.players) {
    const std::string name = cell_at(cells, column);
    if (name.empty()) continue;
    if (!is_player_name(name)) throw BadInput(cat("the name ", quote(name), ' ', player_name_rule));
    if (std::any_of(names.begin(), names.end(),
                    [&](const std::string& other) { return caseless(other) == caseless(name); }))
      throw BadInput(cat(quote(name), " is in two seats; give different players different names"));
    names.push_back(name);
  }
  if (names.size() < SIM_MIN_SEATS || names.size() > SIM_MAX_SEATS)
    throw BadInput(cat("a round has 2 to 8 players, but this row has ", names.size()));

  const std::vector<bool> firsts = firsts_among(names, cell_at(cells, layout.winner));
  const auto sharing = static_cast<std::uint8_t>(std::count(firsts.begin(), firsts.end(), true));
  sim_result result{static_cast<std::uint32_t>(names.size()), {}, {}};
  std::array<double, SIM_MAX_SEATS> points{};
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    result.players[seat] = standings.player(names[seat]);
    result.ranks[seat] = firsts[seat] ? 1 : 1 + sharing;
    points[seat] = !firsts[seat] ? table.loss : sharing == 1 ? table.win : table.draw;
  }
  standings.add(result, points);
}

}  // namespace

bool is_sheet(std::string_view text) { return find_header(text).has_value(); }

void read_sheet(std::string_view text, const std::string& name, const PointsTable& points,
                Standings& standings) {
  const std::string at = printable(name);
  if (text.starts_with("PK\3\4")) throw BadInput(at + ": is a workbook; save its sheet as CSV");
  const std::optional<Layout> layout = find_header(text);
  if (!layout)
    throw BadInput(cat(
        at, ":1:1: this is neither a record nor a sheet of results, which needs a header such as ",
        example));

  const std::string header_at = cat(at, ':', layout->line, ":1: ");
  if (layout->players.size() > max_player_columns)
    throw BadInput(
        cat(header_at, "the header has more than ", max_player_columns, " columns of players"));
  if (!layout->repeated.empty())
    throw BadInput(cat(header_at, "the heading ", quote(layout->repeated),
                       " repeats another; rename it, or put the tables one below the other"));

  const auto source = std::make_shared<Source>(Source{name, ""});
  Problems problems;
  read_csv(text, layout->separator, [&](const CsvRow& row) {
    const auto filled = [&](std::size_t column) { return !cell_at(row.cells, column).empty(); };
    if (row.line <= layout->line || row.cells == layout->header) return true;
    try {
      if (row.open_quote) throw BadInput("a quote opens here and is never closed");
      if (joins_rounds(row, *layout))
        throw BadInput("a quote here joins several rounds into one cell; remove it");
      if (!filled(layout->winner) &&
          std::none_of(layout->players.begin(), layout->players.end(), filled))
        return true;
      if (row.cells.size() == 1)
        log(Level::warning, cat(at, ':', row.line, ":1: ", quote(row.cells[0]),
                                " is taken for a note, not a round"));
      else
        add_row(row.cells, *layout, points, standings);
    } catch (const BadInput& error) {
      problems.error({source, row.line, 1}, error.what());
    }
    return true;
  });
  problems.raise();
}

}  // namespace sim
