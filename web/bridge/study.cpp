#include "bridge/study.hpp"

#include "base/error.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"
#include "bridge/progress.hpp"
#include "bridge/setups.hpp"
#include "bridge/view.hpp"
#include "match/match.hpp"
#include "report/board_picture.hpp"
#include "round/choice.hpp"
#include "round/notation.hpp"
#include "teach/arrange.hpp"
#include "teach/lessons.hpp"
#include "teach/puzzles.hpp"

namespace sim {
namespace {

Value outcome_name(std::optional<Outcome> value) {
  return value ? Value(search::name_of(*value)) : Value();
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
      play_chosen(round_, move.text);
    } catch (const BadMove& error) {
      Fact why = setup_.rule->part().translated(error.fact);
      why.words.set("moveNumber", number);
      throw BadValue(cat("move ", number, ": ", error.what()), value_of(why));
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
  for (const auto& [move, value] : search::move_values(round_.position(), nullptr, report_progress))
    values.set(name(move).text, outcome_name(value));
  return values;
}

Value Study::best_line() const {
  const Position& root = round_.position();
  const auto line = search::Solver(root, search::brief(root, nullptr, report_progress)).best_line();
  if (!line) return {};
  Value names = Value::list();
  for (const Move move : *line) names.items.push_back(name(move));
  return names;
}

Value Study::lessons(int seat) const {
  auto history = round_.history();
  std::optional<Position> resigned_in;
  for (const auto& [position, made] : resignations_)
    if (position.teams().together(position.status().mover, seat)) {
      resigned_in = position;
      history.erase(history.begin() + static_cast<std::ptrdiff_t>(made), history.end());
    }
  const std::size_t first = setup_.opening.size();
  const search::Lessons learnt =
      search::lessons(std::span(history).subspan(first), seat, round_.status().outcome(seat),
                      resigned_in, report_progress);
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

Value Study::picture(const Value& values, const std::string& caption, const Value& legend) const {
  Valuation valuation{{}, caption};
  for (const Value& entry : legend.items) valuation.legend.push_back(entry.text);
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
                          seed, report_progress);
  if (!found) return {};
  for (const Move move : found->moves) round_.play(move);
  Value shown = view();
  shown.set("answer", name(found->answer));
  shown.set("length", found->length);
  return shown;
}

Value Study::arrange(const Value& lines) {
  const Scene scene(round_);
  search::Colouring wanted{};
  for (std::size_t ink = 0; ink < std::min(scene.inks.size(), lines.items.size()); ++ink)
    for (const Value& line : lines.items[ink].items)
      wanted.at(scene.inks[ink].number).add(parse_line(line.text, setup_.dots()).index);
  const auto order = search::moves_towards(round_.position(), wanted, report_progress);
  if (!order) return {};
  for (const Move move : *order) round_.play(move);
  return view();
}

}  // namespace sim
