#include "variants/model.hpp"

#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/setups.hpp"

namespace sim::test {
namespace {

const std::vector<std::vector<Pair>>& patterns() {
  static const std::vector<std::vector<Pair>> all{{{0, 1}, {0, 2}, {1, 2}},
                                                  {{0, 1}, {1, 2}, {2, 3}, {0, 3}},
                                                  {{0, 1}, {0, 2}, {0, 3}},
                                                  {{0, 1}, {2, 3}},
                                                  {{0, 1}},
                                                  {{0, 1}, {0, 2}, {1, 2}, {0, 3}, {1, 3}, {2, 3}},
                                                  {{0, 1}, {0, 2}, {1, 2}, {2, 3}, {3, 4}},
                                                  {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {0, 5}},
                                                  {{0, 1}, {0, 2}, {1, 2}, {3, 4}, {4, 5}}};
  return all;
}

std::string list_of(const std::vector<Pair>& lines) {
  std::vector<std::string> names;
  names.reserve(lines.size());
  for (const auto& [a, b] : lines) names.push_back(cat('"', a + 1, '-', b + 1, '"'));
  return cat('[', join(names, ","), ']');
}

MoveSet set_of(const std::set<Pair>& lines) {
  MoveSet set;
  for (const auto& [a, b] : lines) set.add(b * (b - 1) / 2 + a);
  return set;
}

void require_same(const Model& model, const Position& position) {
  const Status status = position.status();
  const sim_view view = position.view();
  REQUIRE(status.mover == model.mover);
  REQUIRE(std::vector<int>(status.ranks, status.ranks + model.seats) == model.ranks);
  REQUIRE(std::vector<int>(status.scores, status.scores + model.seats) == model.scores);
  for (int seat = 0; seat < model.seats; ++seat)
    REQUIRE((MoveSet::from(view.lines[view.colours[seat]]) == set_of(model.lines[seat])));
  MoveSet legal = status.over() ? MoveSet{} : set_of(model.open);
  if (model.has_action()) legal.add(SIM_MAX_LINES);
  REQUIRE((position.moves() == legal));
}

void compare_one_round(const std::string& rule, int dots, const std::vector<Pair>& pattern,
                       Random& random) {
  const int seats = rule == "four-colour"          ? 3 + random.below(6)
                    : rule == "counting-triangles" ? 2 + random.below(3)
                                                   : 2;
  Model model{rule, dots, seats, pattern, {}};
  std::vector<Pair> missing;
  const int gaps_in_ten = rule == "counting-triangles" && dots > 8 ? 7 : random.below(3);
  for (int b = 1; b < dots; ++b)
    for (int a = 0; a < b; ++a) {
      if (b > 1 && random.below(10) < gaps_in_ten)
        missing.emplace_back(a, b);
      else
        model.open.emplace(a, b);
    }
  const std::vector<std::string> settings{cat("board.dots=", dots), cat("board.seats=", seats),
                                          "board.missing=" + list_of(missing),
                                          "rule.pattern=" + list_of(pattern)};
  INFO(rule << ' ' << join(settings, " "));
  const Setup setup = variant(rule, settings);

  Position position = setup.start();
  for (require_same(model, position); model.mover >= 0; require_same(model, position)) {
    const Outlook outlook = position.outlook(model.mover);
    REQUIRE((outlook == position.tried_outlook()));
    // Mostly quiet moves, so that rounds reach crowded boards.
    const MoveSet quiet = outlook.legal - outlook.losing - outlook.winning;
    const Move move = (quiet.any() && random.below(20) > 0 ? quiet : outlook.legal).pick(random);
    position.play(move);
    if (is_action(move))
      model.act();
    else
      model.colour({Line{move}.low(), Line{move}.high()});
  }
}

}  // namespace

TEST_CASE("each rule agrees with the slow model, at both widths", "[variants]") {
  Random random(2026);
  for (const char* rule : {"standard", "five-point", "reverse", "four-colour", "shared-colour",
                           "several-lines", "maker-breaker", "counting-triangles", "pie"}) {
    for (const int dots : {3, 4, 5, 6, 7, 11, 12, 17, 32})
      for (int round = 0; round < (dots < 12 ? 8 : 2); ++round)
        compare_one_round(rule, dots, patterns()[0], random);
    for (const auto& pattern : patterns())
      for (const int dots : {6, 7, 11, 12}) compare_one_round(rule, dots, pattern, random);
  }
}

}  // namespace sim::test
