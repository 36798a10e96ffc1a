#include "bridge/study.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "bridge/setups.hpp"
#include "bridge/view.hpp"
#include "match/match.hpp"
#include "report/board_picture.hpp"
#include "round/notation.hpp"
#include "teach/lessons.hpp"
#include "teach/puzzles.hpp"

namespace sim {
namespace {

Value outcome_name(std::optional<Outcome> value) {
  return value ? Value(search::name_of(*value)) : Value();
}

// Looks for an order in which the seats can colour the lines that are `left` to each. An action is
// tried only where no line leads there.
bool find_order(const Position& position, std::vector<MoveSet>& left, std::vector<Move>& order,
                int& budget) {
  if (std::none_of(left.begin(), left.end(), [](const MoveSet& lines) { return lines.any(); }))
    return true;
  if (position.status().over() || --budget < 0) return false;
  MoveSet& own = left[position.status().mover];
  for (const Move move : position.moves()) {
    const bool is_own = own.has(move);
    if (!is_own && (!is_action(move) || (!order.empty() && is_action(order.back())))) continue;
    own.remove(move);
    order.push_back(move);
    if (find_order(position.after(move), left, order, budget)) return true;
    order.pop_back();
    if (is_own) own.add(move);
  }
  return false;
}

}  // namespace

Study::Study(const Value& request, Catalog& catalog)
    : setup_(people_setup(request["game"], catalog, request["players"])) {
  round_.start(Match(setup_, 0).next_pairing());
  for (int number = 1; const Value& move : request["moves"].items) {
    if (move.text == resigning && !round_.over()) {
      resignations_.emplace_back(round_.position(), round_.log().move_count);
      round_.forfeit(resignation);
      continue;
    }
    try {
      round_.play(parse_move(move.text, round_.position()));
    } catch (const BadInput& error) {
      throw BadInput(cat("move ", number, ": ", error.what()));
    }
    ++number;
  }
}

Value Study::name(std::optional<Move> move) const {
  return move ? Value(move_name(round_.position().rule(), *move)) : Value();
}

Value Study::view() const {
  return Value::table({{"game", view_of(setup_)}, {"round", view_of(round_)}});
}

Value Study::values() const {
  Value values = Value::table();
  for (const auto& [move, value] : search::move_values(round_.position()))
    values.set(name(move).text, outcome_name(value));
  return values;
}

Value Study::best_line() const {
  const auto line = search::Solver(round_.position(), search::brief(round_.position())).best_line();
  if (!line) return {};
  Value names = Value::list();
  for (const Move move : *line) names.items.push_back(name(move));
  return names;
}

Value Study::lessons(int seat) const {
  auto history = round_.history();
  std::optional<Position> resigned_in;
  for (const auto& [position, made] : resignations_)
    if (position.status().mover == seat) {
      resigned_in = position;
      history.erase(history.begin() + static_cast<std::ptrdiff_t>(made), history.end());
    }
  const std::size_t first = setup_.opening.size();
  const search::Lessons learnt = search::lessons(std::span(history).subspan(first), seat,
                                                 round_.status().outcome(seat), resigned_in);
  Value found = Value::list();
  for (const search::Lesson& lesson : learnt.found)
    found.items.push_back(
        Value::table({{"kind", std::array{"missed", "hurried", "blunder",
                                          "resigned"}[static_cast<int>(lesson.kind)]},
                      {"index", first + lesson.index},
                      {"better", name(lesson.better)},
                      {"value", outcome_name(lesson.value)},
                      {"moves", lesson.moves}}));
  return Value::table({{"seat", seat},
                       {"start", outcome_name(learnt.start)},
                       {"lessons", found},
                       {"whole", learnt.whole}});
}

Value Study::picture(const Value& values, const std::string& caption) const {
  Valuation valuation{{}, caption};
  for (const Move move : round_.legal())
    for (const Outcome value : {Outcome::win, Outcome::draw, Outcome::loss})
      if (values[name(move).text].text == search::name_of(value))
        valuation.moves.push_back({move, value, std::nullopt});
  return board_svg(Scene(round_), true, valuation);
}

Value Study::puzzle(const std::string& grade, std::uint64_t seed) {
  using search::Grade;
  const std::optional<search::Puzzle> found =
      search::find_puzzle(round_.position(),
                          grade == "easy"     ? Grade::easy
                          : grade == "medium" ? Grade::medium
                                              : Grade::hard,
                          seed);
  if (!found) return {};
  for (const Move move : found->moves) round_.play(move);
  Value shown = view();
  shown.set("answer", name(found->answer));
  shown.set("length", found->length);
  return shown;
}

Value Study::arrange(const Value& lines) {
  std::vector<MoveSet> left(setup_.seats());
  for (std::size_t seat = 0; seat < std::min(left.size(), lines.items.size()); ++seat)
    for (const Value& line : lines.items[seat].items)
      left[seat].add(parse_line(line.text, setup_.dots()).index);
  std::vector<Move> order;
  if (int budget = 200'000; !find_order(round_.position(), left, order, budget)) return {};
  for (const Move move : order) round_.play(move);
  return view();
}

}  // namespace sim
