#include "view/facts.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "round/notation.hpp"

namespace sim {
namespace {

Fact closing(int seat, const Scene::Figure& figure) {
  std::uint32_t corners = 0;
  std::vector<std::string> lines;
  for (const Move move : in_reading_order(figure.lines)) {
    corners |= 1U << Line{move}.low() | 1U << Line{move}.high();
    lines.push_back(line_name(Line{move}));
  }
  const bool is_named = !figure.name.empty() && figure.name != "triangle";
  if (is_named || lines.size() != 3 || std::popcount(corners) != 3)
    return {is_named ? "closedNamed" : "closedPattern",
            {seat},
            Value::table({{"figure", join(lines, " ")}, {"pattern", figure.name}})};
  return {"closedTriangle",
          {seat},
          Value::table({{"figure", cat(lines[0], '-', std::bit_width(corners))}})};
}

Fact forfeiting(int seat, const std::string& reason) {
  return {
      reason == resignation ? "resigned" : "forfeited", {seat}, Value::table({{"reason", reason}})};
}

}  // namespace

std::vector<Fact> reasons_of(const Scene& scene) {
  std::vector<int> seats(scene.seats.size());
  std::iota(seats.begin(), seats.end(), 0);
  std::stable_sort(seats.begin(), seats.end(),
                   [&](int a, int b) { return scene.status.ranks[a] > scene.status.ranks[b]; });
  std::vector<Fact> facts;
  for (const int seat : seats) {
    const Scene::Seat& shown = scene.seats[seat];
    if (!shown.forfeit.empty()) facts.push_back(forfeiting(seat, shown.forfeit));
    if (shown.figure.lines.any() && (!scene.has_scores() || scene.open.any()))
      facts.push_back(closing(seat, shown.figure));
  }
  if (!scene.status.over()) return facts;
  if (!scene.open.any() && (facts.empty() || result_of(scene).kind == std::string_view("drawn")))
    facts.push_back({"boardFull"});
  if (facts.empty()) facts.push_back({"endedEarly"});
  return facts;
}

Fact result_of(const Scene& scene) {
  std::vector<int> firsts;
  for (int seat = 0; seat < scene.status.seats; ++seat)
    if (scene.status.ranks[seat] == 1) firsts.push_back(seat);
  const bool won = !firsts.empty() && scene.status.outcome(firsts[0]) == Outcome::win;
  return {!won ? "drawn" : firsts.size() == 1 ? "wins" : "teamWins", firsts};
}

std::vector<Fact> news_of(const Scene& scene, int seat) {
  const bool goes_on = !scene.status.over();
  const std::string& reason = scene.seats[seat].forfeit;
  std::vector<Fact> facts;
  if (reason.empty()) {
    const Scene::Step& step = scene.steps.back();
    facts.push_back({std::array{"playsMove", "rubsOut", "takesOver"}[static_cast<int>(step.change)],
                     {seat},
                     Value::table({{"move", step.name}})});
    if (goes_on && step.figure.lines.any()) facts.push_back(closing(seat, step.figure));
  } else if (goes_on) {
    facts.push_back(forfeiting(seat, reason));
  }
  if (goes_on && !scene.status.is_in(seat))
    for (const int member : Bits{scene.status.teams.of(seat)}) facts.push_back({"isOut", {member}});
  return facts;
}

}  // namespace sim
