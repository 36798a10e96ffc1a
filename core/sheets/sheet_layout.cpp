#include "sheets/sheet_layout.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include <sim/abi.h>

#include "base/text.hpp"
#include "sheets/csv.hpp"

namespace sim {
namespace {

// Without a number, the earlier of these is the likelier to head a column of players.
constexpr std::array<std::string_view, 5> stems{"player", "jogador", "student", "aluno", "seat"};

// Each of these three gives the seat that a heading names, from 1; 0 for a player in no particular
// seat; or -1.
int seat_after(const std::string& word, std::string_view stem) {
  if (!word.starts_with(stem) || word.size() > stem.size() + 1 || word.empty()) return -1;
  if (word == stem) return 0;
  if (word.back() >= '1' && word.back() <= '9') return word.back() - '0';
  return word.back() >= 'a' && word.back() <= 'h' ? word.back() - 'a' + 1 : -1;
}

int seat_named(const std::string& word) {
  if (among(word, {"firstplayer", "playerone"})) return 1;
  if (among(word, {"secondplayer", "playertwo", "opponent"})) return 2;
  if (among(word, {"thirdplayer", "playerthree"})) return 3;
  if (among(word, {"fourthplayer", "playerfour"})) return 4;
  if (word.size() == 2 && word[0] == 'p' && word[1] >= '1' && word[1] <= '9') return word[1] - '0';
  for (const std::string_view stem : stems)
    if (const int seat = seat_after(word, stem); seat >= 0) return seat;
  return -1;
}

// These words could head other columns too.
int seat_hinted(const std::string& word) {
  const std::vector<std::string> by_seat{"first blue white home azul primeiro",
                                         "second red black away opponent vermelho segundo",
                                         "third green verde terceiro",
                                         "fourth orange laranja quarto",
                                         "fifth purple roxo",
                                         "sixth cyan",
                                         "seventh pink rosa",
                                         "eighth brown",
                                         "yellow amarelo",
                                         "magenta",
                                         "teal"};
  for (std::size_t seat = 0; seat < by_seat.size(); ++seat)
    if (cat(' ', by_seat[seat], ' ').find(cat(' ', word, ' ')) != std::string::npos)
      return static_cast<int>(seat) + 1;
  return word == "name" ? 0 : seat_after(word, "");
}

// Columns without a number count only where those with one leave a seat free.
std::multimap<int, std::size_t> seats_among(const std::vector<std::string>& words) {
  std::multimap<int, std::size_t> seats;
  std::multimap<int, std::size_t> hints;
  for (std::size_t column = 0; column < words.size(); ++column) {
    if (const int seat = seat_named(words[column]); seat > 0) seats.emplace(seat, column);
    if (const int seat = seat_hinted(words[column]); seat >= 0) hints.emplace(seat, column);
  }
  for (const std::string_view stem : stems) {
    const bool has_first = seats.contains(0) || seats.contains(1);
    if (seats.size() >= SIM_MIN_SEATS && has_first) break;
    for (std::size_t column = 0; column < words.size(); ++column)
      if (words[column] == stem) seats.emplace(0, column);
  }
  // "Name" beside two other hints is the name of the game.
  if (hints.size() - hints.count(0) >= SIM_MIN_SEATS) hints.erase(0);
  return seats.size() >= SIM_MIN_SEATS ? seats : hints;
}

std::optional<SheetLayout> layout_of(const std::vector<std::string>& cells) {
  SheetLayout layout;
  std::vector<std::string> words(cells.size());
  int winners = 0;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const std::string& word = words[column] = bare_heading(cells[column]);
    const bool winner =
        among(word, {"winner", "winners", "whowon", "wonby", "vencedor", "vencedora"});
    if (winner && ++winners > 1) layout.repeated = cells[column];
    if (winner ||
        (among(word, {"result", "won", "resultado"}) && layout.winner == SheetLayout::none))
      layout.winner = column;
    if (among(word, {"stage", "etapa"})) layout.stage = column;
    if (among(word, {"round", "rodada"})) layout.round = column;
  }
  int last_seat = 0;
  for (const auto& [seat, column] : seats_among(words)) {
    if (std::exchange(last_seat, seat) == seat && seat > 0) layout.repeated = cells[column];
    layout.players.push_back(column);
  }
  if (layout.winner == SheetLayout::none || layout.players.size() < SIM_MIN_SEATS)
    return std::nullopt;
  std::vector<bool> is_read(cells.size());
  for (const std::size_t column : layout.players) is_read[column] = true;
  for (std::size_t column = 0; column < cells.size(); ++column)
    if (!is_read[column] && (seat_named(words[column]) >= 0 || seat_hinted(words[column]) > 0))
      layout.doubtful.push_back(column);
  layout.header = cells;
  return layout;
}

}  // namespace

bool among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

std::string bare_heading(const std::string& heading) {
  const std::string word = bare_word(heading.substr(0, heading.find_first_of("([")));
  return word == "name" ? "name" : replaced(word, "name", "");
}

std::optional<SheetLayout> find_header(std::string_view text) {
  std::optional<SheetLayout> layout;
  find_header_row(text, [&](const CsvRow& row, char separator) {
    layout = layout_of(row.cells);
    if (layout) layout->separator = separator, layout->line = row.line;
    return layout.has_value();
  });
  return layout;
}

}  // namespace sim
