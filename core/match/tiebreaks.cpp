#include "match/tiebreaks.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/text.hpp"

namespace sim {
namespace {

using Level = std::span<const std::uint32_t>;

// Sums of fractions such as 0.1 depend on their order; that must not break a tie.
double to_millionths(double value) { return std::round(value * 1e6) / 1e6; }

template <bool ByShare>
std::optional<double> opponents_points(const Standing& player, const Standings& standings,
                                       Level /*level*/) {
  // A stage that it did not play counts as a meeting with somebody who has its own points.
  double sum = player.points * (ByShare ? player.missed.share : player.missed.stages);
  for (std::size_t other = 0; other < player.against.size(); ++other)
    if (const Results met = player.met(other); met.rounds() > 0)
      sum += standings.players[other].points *
             (ByShare ? met.score() / static_cast<double>(met.rounds()) : 1);
  return sum;
}

std::optional<double> head_to_head(const Standing& player, const Standings& standings,
                                   Level level) {
  if (level.size() < 2) return std::nullopt;
  for (const std::uint32_t a : level)
    for (const std::uint32_t b : level)
      if (a != b && standings.players[a].met(b).rounds() == 0) return std::nullopt;
  double sum = 0;
  for (const std::uint32_t other : level)
    if (const Results met = player.met(other); met.rounds() > 0)
      sum += met.score() / static_cast<double>(met.rounds());
  return sum;
}

std::optional<double> rounds_won(const Standing& player, const Standings& /*standings*/,
                                 Level /*level*/) {
  return static_cast<double>(player.results.wins);
}

// Orders players who are level before tie-break number `next`, and whose best place is `place`.
void split_level(Standings& standings, std::span<std::uint32_t> level, std::size_t next,
                 std::uint32_t place) {
  const auto figure = [&](std::uint32_t player) {
    const Standing& standing = standings.players[player];
    return next == 0 ? std::optional(standing.points) : standing.tiebreaks[next - 1];
  };
  std::stable_sort(level.begin(), level.end(),
                   [&](std::uint32_t a, std::uint32_t b) { return figure(a) > figure(b); });
  for (std::size_t first = 0, end = 0; first < level.size(); first = end) {
    while (end < level.size() && figure(level[end]) == figure(level[first])) ++end;
    const std::span<std::uint32_t> still = level.subspan(first, end - first);
    for (const std::uint32_t player : still) {
      Standing& standing = standings.players[player];
      standing.place = place + first;
      if (next == standings.tiebreaks.size()) continue;
      const std::optional<double> value =
          find_tiebreak(standings.tiebreaks[next])->of(standing, standings, still);
      standing.tiebreaks.push_back(value ? std::optional(to_millionths(*value)) : value);
    }
    if (next < standings.tiebreaks.size()) split_level(standings, still, next + 1, place + first);
  }
}

}  // namespace

const std::array<Tiebreak, 4> tiebreaks{
    {{"buchholz", "Buchholz",
      "The sum of the points of the opponents met. In a Swiss, a stage that was not played adds "
      "the player's own points.",
      opponents_points<false>},
     {"sonneborn-berger", "S-B",
      "Sonneborn-Berger: the points of the opponents met, each times the share won against that "
      "opponent.",
      opponents_points<true>},
     {"head-to-head", "H2H",
      "Head to head: the shares won against those who are still level, if all of them have met.",
      head_to_head},
     {"wins", "Wins", "The rounds won, without byes.", rounds_won}}};

const Tiebreak* find_tiebreak(std::string_view name) {
  for (const Tiebreak& each : tiebreaks)
    if (bare_word(each.name) == bare_word(name)) return &each;
  return nullptr;
}

void place_players(Standings& standings) {
  for (Standing& standing : standings.players) {
    standing.points = to_millionths(standing.sum);
    standing.tiebreaks.clear();
  }
  std::vector<std::uint32_t> all(standings.players.size());
  std::iota(all.begin(), all.end(), 0);
  split_level(standings, all, 0, 1);
}

}  // namespace sim
