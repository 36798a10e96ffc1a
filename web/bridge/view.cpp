#include "bridge/view.hpp"

#include "round/notation.hpp"
#include "search/coach.hpp"
#include "view/colours.hpp"
#include "view/facts.hpp"

namespace sim {

Value view_of(const Round& round) {
  const Scene scene(round);
  const auto names = [&](const MoveSet& moves) {
    return Value::list(move_names(round.position().rule(), moves));
  };
  Value seats = Value::list();
  for (int seat = 0; seat < scene.status.seats; ++seat) {
    const Scene::Seat& shown = scene.seats[seat];
    const auto drawn = std::count_if(
        scene.steps.begin(), scene.steps.end(),
        [&](const Scene::Step& step) { return step.seat == seat && !is_action(step.move); });
    Value counters = Value::table();
    for (const auto& [name, value] : shown.counters) counters.set(name, value);
    seats.items.push_back(
        Value::table({{"player", round.log().result.players[seat]},
                      {"ink", round.log().result.players[scene.inks[shown.ink].seat]},
                      {"colour", hex_of(shown.colour)},
                      {"lines", names(scene.inks[shown.ink].lines)},
                      {"drawn", drawn},
                      {"counters", counters},
                      {"rank", scene.status.ranks[seat]},
                      {"score", scene.status.scores[seat]}}));
  }
  Value spare = Value::list();
  for (const Scene::Ink& ink : scene.inks)
    if (ink.seat == SIM_NOBODY)
      spare.items.push_back(Value::table(
          {{"ink", ink.number}, {"colour", hex_of(ink.colour)}, {"lines", names(ink.lines)}}));
  Value places = Value::list();
  for (const Point place : scene.places)
    places.items.push_back(Value::table({{"x", place.real()}, {"y", place.imag()}}));
  Value steps = Value::list();
  for (const Scene::Step& step : scene.steps)
    steps.items.push_back(Value::table({{"seat", step.seat}, {"move", step.name}}));
  const auto described = [](const Fact& fact) {
    return Value::table(
        {{"kind", fact.kind}, {"seats", Value::list(fact.seats)}, {"words", fact.words}});
  };
  Value reasons = Value::list();
  for (const Fact& fact : reasons_of(scene)) reasons.items.push_back(described(fact));
  return Value::table(
      {{"number", round.log().number},
       {"dots", scene.dots},
       {"places", places},
       {"shaped", scene.shaped},
       {"mover", round.over() ? Value() : Value(scene.status.mover)},
       {"seats", seats},
       {"spare", spare},
       {"steps", steps},
       {"reasons", reasons},
       {"result", round.over() ? described(result_of(scene)) : Value()},
       {"open", names(scene.open)},
       {"marked", names(scene.marked)},
       {"legal", names(round.legal())},
       {"losing",
        names(round.over() ? MoveSet{} : round.position().outlook(scene.status.mover).losing)}});
}

Value values_of(const Round& round) {
  Value values = Value::table();
  for (const auto& [move, value] : search::move_values(round.position()))
    values.set(move_name(round.position().rule(), move),
               value ? Value(search::name_of(*value)) : Value());
  return values;
}

Value decisive_slip(const Round& round) {
  const auto moves = round.history();
  const search::Review review = search::review(moves);
  const sim_rule& rule = round.position().rule();
  Value found;
  for (const search::Review::Slip& slip : review.slips)
    if (round.status().outcome(moves[slip.index].first.status().mover) < slip.before)
      found =
          Value::table({{"index", slip.index},
                        {"better", slip.better ? Value(move_name(rule, *slip.better)) : Value()}});
  return Value::table({{"slip", found}, {"unchecked", review.first_checked}});
}

}  // namespace sim
