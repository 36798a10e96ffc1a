#include "sheets/sheet_result.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "round/player.hpp"
#include "sheets/sheet_layout.hpp"

namespace sim {
namespace {

// Seats that share a rank, from the best down. Those left out share the last.
using Order = std::vector<std::vector<std::size_t>>;

class ResultReader {
 public:
  ResultReader(const std::vector<Seated>& row,
               const std::function<bool(const std::string&)>& is_player)
      : row_(row), is_player_(is_player) {}

  // The seats that are given a win without playing; nothing if `cell` is no walkover.
  std::optional<std::vector<std::size_t>> walkover(const std::string& cell) const {
    const std::string typed = caseless(cell);
    if (!fitting([&](const Seated& seat) { return caseless(seat.name) == typed; }).empty())
      return std::nullopt;
    std::string signs = typed;
    for (const auto& [from, to] :
         {std::pair(" ", ""), {"–", "-"}, {"—", "-"}, {"−", "-"}, {":", "/"}})
      signs = replaced(signs, from, to);
    if (among(signs, {"-/-", "0-0", "0/0", "0f-0f"})) return std::vector<std::size_t>();
    const bool is_for_first = among(signs, {"+/-", "1f-0f"});
    if (is_for_first || among(signs, {"-/+", "0f-1f"})) {
      if (row_.size() > 2)
        throw BadInput(
            cat("the result ", quote(cell), " is for two players; write a name and (walkover)"));
      return std::vector<std::size_t>{is_for_first ? 0 : row_.size() - 1};
    }
    for (const std::string_view mark : {"(walkover)", " walkover", "(w/o)", " w/o", " w.o."})
      if (typed.ends_with(mark)) {
        const std::string names(trim(typed.substr(0, typed.size() - mark.size())));
        const Order order = read(names);
        if (order.empty()) refuse(cell);
        return order[0];
      }
    return std::nullopt;
  }

  Order read(const std::string& cell) const {
    if (const auto seats =
            fitting([&](const Seated& seat) { return caseless(seat.name) == caseless(cell); });
        !seats.empty())
      return {seats};
    if (among(caseless(cell),
              {"draw", "drawn", "tie", "tied", "empate", "=", "1⁄2", "1/2", "0.5", "0,5"}))
      return {};
    if (const std::optional<Order> order = from_score(cell)) return *order;
    Order order;
    std::vector<bool> named(row_.size());
    for (const std::string& rank : split(cell, ">")) {
      order.emplace_back();
      for (const std::string& piece : split(rank, "&")) {
        const std::size_t seat = seat_of(std::string(trim(piece)));
        if (std::count(order.back().begin(), order.back().end(), seat) > 0) continue;
        order.back().push_back(seat);
        if (named[seat])
          throw BadInput(
              cat("the result ", quote(cell), " names ", quote(row_[seat].name), " twice"));
        named[seat] = true;
      }
    }
    if (std::count(named.begin(), named.end(), true) == 0) refuse(cell);
    return order;
  }

 private:
  std::vector<std::size_t> fitting(const auto& test) const {
    std::vector<std::size_t> seats;
    for (std::size_t seat = 0; seat < row_.size(); ++seat)
      if (test(row_[seat])) seats.push_back(seat);
    return seats;
  }

  // Folding has turned ½ into 1⁄2.
  std::optional<Order> from_score(const std::string& cell) const {
    std::string score = caseless(cell);
    for (const auto& [from, to] : {std::pair(" ", ""),
                                   {"–", "-"},
                                   {"—", "-"},
                                   {"−", "-"},
                                   {":", "-"},
                                   {"x", "-"},
                                   {"1⁄2", "0.5"},
                                   {"1/2", "0.5"},
                                   {",", "."}})
      score = replaced(score, from, to);
    if (!among(score, {"1-0", "0-1", "0.5-0.5"})) return std::nullopt;
    if (row_.size() == 1 && score == "0.5-0.5") return Order{};
    if (row_.size() != 2)
      throw BadInput(
          cat("the result ", quote(cell), " is for two players; write the winner's name"));
    return score == "0.5-0.5" ? Order{} : Order{{score == "1-0" ? 0U : 1U}};
  }

  std::size_t seat_of(const std::string& text) const {
    const std::string word = caseless(text);
    const std::vector<std::function<bool(const Seated&)>> readings{
        [&](const Seated& seat) { return caseless(seat.name) == word; },
        [&](const Seated& seat) {
          return cat(seat.number) == word ||
                 (!bare_heading(text).empty() && bare_heading(seat.heading) == bare_heading(text));
        },
        [&](const Seated& seat) {
          return cat(' ', caseless(seat.name), ' ').find(cat(' ', word, ' ')) != std::string::npos;
        },
        [&](const Seated& seat) { return caseless(seat.name).find(word) != std::string::npos; },
        [&](const Seated& seat) { return could_mean(text, seat.name); }};
    for (std::size_t i = 0; i < readings.size() && !word.empty() && (i == 0 || !is_player_(text));
         ++i) {
      const std::vector<std::size_t> seats = fitting(readings[i]);
      if (seats.size() == 1) return seats[0];
      if (seats.size() > 1)
        throw BadInput(cat("the winner ", quote(text), " could be ", quote(row_[seats[0]].name),
                           " or ", quote(row_[seats[1]].name), "; write the name in full"));
    }
    refuse(text);
  }

  [[noreturn]] void refuse(const std::string& text) const {
    std::vector<std::string> names;
    names.reserve(row_.size());
    for (const Seated& seat : row_) names.push_back(seat.name);
    const std::string near = suggestion(text, names);
    throw BadInput(cat("the winner ", quote(text), " is not one of this row's players",
                       near.empty() ? "; write one of their names, or draw" : near));
  }

  const std::vector<Seated>& row_;
  const std::function<bool(const std::string&)>& is_player_;
};

}  // namespace

void read_result(const std::string& cell, const std::vector<Seated>& row,
                 const std::function<bool(const std::string&)>& is_player, events::Round& round) {
  using events::Ending;
  const std::span ranks(round.result.ranks, row.size());
  std::fill(ranks.begin(), ranks.end(), 0);
  round.ending = Ending::none;
  const bool is_bye = row.size() == 1;
  if (is_blank(cell) || (is_bye && among(cell, {"1-0", "0-1"}))) return;
  const ResultReader reader(row, is_player);
  if (const auto given = reader.walkover(cell)) {
    if (is_bye && !given->empty()) return;
    round.ending = Ending::walkover;
    std::fill(ranks.begin(), ranks.end(), 2);
    for (const std::size_t seat : *given) ranks[seat] = 1;
    return;
  }
  const Order order = reader.read(cell);
  if (is_bye) {
    round.ending = order.empty() ? Ending::half_bye : Ending::none;
    return;
  }
  round.ending = Ending::played;
  std::uint8_t rank = 1;
  for (const std::vector<std::size_t>& seats : order) {
    for (const std::size_t seat : seats) ranks[seat] = rank;
    rank += seats.size();
  }
  std::replace(ranks.begin(), ranks.end(), std::uint8_t{0}, rank);
}

// Those who share the last rank go without saying.
std::string result_cell(const events::Round& round, const std::vector<std::string>& names) {
  if (round.ending == events::Ending::none) return "";
  const bool is_walkover = round.ending == events::Ending::walkover;
  std::map<int, std::vector<std::string>> by_rank;
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    const bool would_split =
        names.size() > 2 && names[seat].find_first_of("&>") != std::string::npos;
    by_rank[round.result.ranks[seat]].push_back(would_split ? cat("Player ", seat + 1)
                                                            : names[seat]);
  }
  if (is_walkover) return by_rank.contains(1) ? join(by_rank[1], " & ") + " (walkover)" : "-/-";
  if (by_rank.size() < 2) return "draw";
  by_rank.erase(std::prev(by_rank.end()));
  std::vector<std::string> groups;
  groups.reserve(by_rank.size());
  for (const auto& [rank, level] : by_rank) groups.push_back(join(level, " & "));
  return join(groups, " > ");
}

}  // namespace sim
