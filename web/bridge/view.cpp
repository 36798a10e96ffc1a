#include "bridge/view.hpp"

#include "config/describe.hpp"
#include "round/notation.hpp"
#include "view/colours.hpp"
#include "view/facts.hpp"

namespace sim {
namespace {

Value names_of(const MoveSet& moves, const Round& round) {
  return Value::list(move_names(round.position().rule(), moves));
}

Value seats_of(const Scene& scene, const Round& round) {
  Value seats = Value::list();
  for (int seat = 0; seat < scene.status.seats; ++seat) {
    const auto drawn = std::count_if(
        scene.steps.begin(), scene.steps.end(),
        [&](const Scene::Step& step) { return step.seat == seat && !is_action(step.move); });
    Value counters = Value::table();
    for (const auto& [name, value] : scene.seats[seat].counters) counters.set(name, value);
    seats.items.push_back(Value::table({{"player", round.log().result.players[seat]},
                                        {"ink", scene.seats[seat].ink},
                                        {"drawn", drawn},
                                        {"counters", counters},
                                        {"rank", scene.status.ranks[seat]},
                                        {"score", scene.status.scores[seat]}}));
  }
  return seats;
}

// A pen goes with its player from round to round, unless there are colours to spare.
Value inks_of(const Scene& scene, const Round& round) {
  const bool spare = round.position().colours() > scene.status.seats;
  Value inks = Value::list();
  for (const Scene::Ink& ink : scene.inks)
    inks.items.push_back(Value::table(
        {{"pen", spare || ink.seat == SIM_NOBODY ? static_cast<std::uint32_t>(ink.number)
                                                 : round.log().result.players[ink.seat]},
         {"colour", hex_of(ink.colour)},
         {"lines", names_of(ink.lines, round)}}));
  return inks;
}

// Those that lead from the variant's opening to this position.
Value moves_of(const Scene& scene, const Round& round) {
  Value moves = Value::list();
  for (std::size_t made = round.setup().opening.size(); made <= scene.steps.size(); ++made) {
    for (const Forfeit& forfeit : round.log().forfeits())
      if (forfeit.after == made) moves.items.emplace_back(resigning);
    if (made < scene.steps.size()) moves.items.emplace_back(scene.steps[made].name);
  }
  return moves;
}

// A rule may name actions that its settings never allow, so a few rounds are tried.
MoveSet usual_actions(const Setup& setup) {
  constexpr int rounds = 8;
  constexpr int moves = 24;
  MoveSet seen;
  Random random(1);
  for (int round = 0; round < rounds; ++round) {
    Position position = setup.start();
    for (int made = 0; made < moves && !position.status().over(); ++made) {
      seen = seen | position.moves();
      position.play(position.moves().pick(random));
    }
  }
  return seen - every_line(setup.dots());
}

Value fact_of(const Fact& fact) {
  return Value::table(
      {{"kind", fact.kind}, {"seats", Value::list(fact.seats)}, {"words", fact.words}});
}

}  // namespace

Value places_of(const std::vector<Point>& places) {
  Value list = Value::list();
  for (const Point place : places)
    list.items.push_back(Value::table({{"x", place.real()}, {"y", place.imag()}}));
  return list;
}

Value view_of(const Setup& setup) {
  return Value::table(
      {{"config", settings_of(setup)},
       {"rules", rules_of(setup)},
       {"rounds", setup.rounds()},
       {"actions", Value::list(move_names(setup.rule->as_rule(), usual_actions(setup)))}});
}

Value view_of(const Round& round) {
  const Scene scene(round);
  Value steps = Value::list();
  for (const Scene::Step& step : scene.steps)
    steps.items.push_back(Value::table(
        {{"seat", step.seat},
         {"move", step.name},
         {"kind", std::array{"played", "rubsOut", "takesOver"}[static_cast<int>(step.change)]}}));
  Value reasons = Value::list();
  for (const Fact& fact : reasons_of(scene)) reasons.items.push_back(fact_of(fact));
  const MoveSet losing =
      round.over() ? MoveSet{} : round.position().outlook(scene.status.mover).losing;
  return Value::table({{"number", round.log().number},
                       {"places", places_of(scene.places)},
                       {"shaped", scene.shaped},
                       {"mover", round.over() ? Value() : Value(scene.status.mover)},
                       {"seats", seats_of(scene, round)},
                       {"inks", inks_of(scene, round)},
                       {"steps", steps},
                       {"moves", moves_of(scene, round)},
                       {"reasons", reasons},
                       {"result", round.over() ? fact_of(result_of(scene)) : Value()},
                       {"open", names_of(scene.open, round)},
                       {"marked", names_of(scene.marked, round)},
                       {"legal", names_of(round.legal(), round)},
                       {"losing", names_of(losing, round)}});
}

}  // namespace sim
