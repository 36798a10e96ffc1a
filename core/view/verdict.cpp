// When a variant counts as a good game. A flaw is named only where the interval bears it out.
#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "view/analysis.hpp"

namespace sim {
namespace {

constexpr std::uint64_t telling_rounds = 20;
constexpr double most_drawn = 0.5;
constexpr double nearly_all = 0.85;
constexpr double short_lines_a_seat = 3;
// These are shares of the way from what an even game gives up to certainty.
constexpr double clear_lead = 0.3;
constexpr double crushing_lead = 0.8;
constexpr double least_skill = 0.3;

}  // namespace

std::vector<Flaw> Analysis::flaws() const {
  const auto beyond_even = [even = 1.0 / sides()](double share) {
    return (share - even) / (1 - even);
  };
  std::vector<Flaw> found;
  if (const Sample* level = telling_level()) {
    const std::string between = " between " + level->players + " players";
    const Share drawn = level->drawn();
    if (drawn.low > most_drawn)
      found.push_back(
          {"draws",
           cat(drawn.low > nearly_all ? "nearly all" : "most", " rounds are drawn", between),
           drawn.low > nearly_all});
    const auto leader = std::max_element(level->seat_wins.begin(), level->seat_wins.end());
    if (drawn.value <= nearly_all) {
      const Share lead = Share::of(static_cast<double>(*leader), level->rounds - level->draws);
      const bool crushing = beyond_even(lead.low) > crushing_lead;
      if (beyond_even(lead.low) > clear_lead)
        found.push_back({"lead",
                         cat("seat ", leader - level->seat_wins.begin() + 1, " wins ",
                             crushing ? "nearly all" : "most", level->draws > 0 ? " decided" : "",
                             " rounds", between),
                         crushing});
    }
    if (level->mean_lines() < short_lines_a_seat * sides())
      found.push_back(
          {"short",
           cat("rounds are over after about ", counted(std::lround(level->mean_lines()), "line")),
           false});
  }
  if (skill.rounds >= telling_rounds && beyond_even(skill.share().high) < least_skill)
    found.push_back({"luck", "skill hardly matters", true});
  return found;
}

const Sample* Analysis::telling_level() const {
  const auto found = std::find_if(levels.rbegin(), levels.rend(), [](const Sample& level) {
    return level.rounds >= telling_rounds;
  });
  return found != levels.rend() ? &*found : nullptr;
}

const char* Analysis::grade() const {
  const std::vector<Flaw> found = flaws();
  if (std::any_of(found.begin(), found.end(), [](const Flaw& flaw) { return flaw.spoils; }))
    return "poor";
  if (!found.empty()) return "flawed";
  return telling_level() != nullptr && skill.rounds >= telling_rounds ? "good" : "unclear";
}

std::string Analysis::verdict() const {
  const std::string_view mark = grade();
  if (mark == "unclear") return "Too few rounds to judge by; allow more time with --time.";
  if (mark == "good") {
    const Sample& level = *telling_level();
    const auto best =
        std::max_element(level.seat_wins.begin(), level.seat_wins.end()) - level.seat_wins.begin();
    return cat("A good game: skill matters, and between ", level.players,
               " players the best seat wins ", std::lround(100 * level.wins(best).value),
               "% of the rounds, and ", std::lround(100 * level.drawn().value), "% are drawn.");
  }
  std::vector<std::string> words;
  for (const Flaw& flaw : flaws()) words.push_back(flaw.words);
  return cat(mark == "poor" ? "Not a good game as it stands: " : "Playable, but ",
             join(words, "; "), '.');
}

}  // namespace sim
