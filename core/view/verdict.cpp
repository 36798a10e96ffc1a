// When a variant counts as a good game. A flaw is named only where the interval bears it out.
#include <algorithm>
#include <bit>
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

double beyond(double even, double share) { return (share - even) / (1 - even); }

int best_seat(const Sample& level) {
  return static_cast<int>(std::max_element(level.seat_wins.begin(), level.seat_wins.end()) -
                          level.seat_wins.begin());
}

// The least share of the decided rounds that the best seat can be said to win.
double least_lead(const Sample& level) {
  const auto wins = static_cast<double>(level.seat_wins[best_seat(level)]);
  return Share::of(wins, level.rounds - level.draws).low;
}

}  // namespace

std::optional<int> Analysis::favoured_seat() const {
  const Sample* level = telling_level();
  if (level == nullptr || level->drawn().value > nearly_all ||
      beyond(even_share(), least_lead(*level)) <= clear_lead)
    return std::nullopt;
  return best_seat(*level);
}

std::vector<Flaw> Analysis::flaws() const {
  std::vector<Flaw> found;
  if (const Sample* level = telling_level()) {
    const std::string between = " between " + level->players + " players";
    const Share drawn = level->drawn();
    if (drawn.low > most_drawn)
      found.push_back(
          {"draws",
           cat(drawn.low > nearly_all ? "nearly all" : "most", " rounds are drawn", between),
           drawn.low > nearly_all});
    if (const std::optional<int> seat = favoured_seat()) {
      const bool crushing = beyond(even_share(), least_lead(*level)) > crushing_lead;
      found.push_back({"lead",
                       cat("seat ", *seat + 1, " wins ", crushing ? "nearly all" : "most",
                           level->draws > 0 ? " decided" : "", " rounds", between),
                       crushing});
    }
    if (level->mean_lines() < short_lines_a_seat * sides())
      found.push_back(
          {"short",
           cat("rounds are over after about ", counted(std::lround(level->mean_lines()), "line")),
           false});
  }
  if (skill.rounds >= telling_rounds && beyond(lucky_share(), skill.share().high) < least_skill)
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

BestPlay Analysis::under_best_play() const {
  if (!solved) return {"unknown"};
  const bool wins = solved->value == Outcome::win;
  if (sides() > 2) return {wins ? "wins" : "cannotForce", solved->seat};
  if (solved->value == Outcome::draw) return {"draw"};
  const int winner = wins ? solved->seat : std::countr_one(teams.of(solved->seat));
  return {teams.size(winner) > 1 ? "teamWins" : "wins", winner};
}

Value Analysis::judgement() const {
  const auto finding = [](std::string_view kind, int seat) {
    return Value::table({{"kind", std::string(kind)}, {"seat", seat}});
  };
  const std::optional<int> favoured = favoured_seat();
  const char* fairness = favoured ? "unfair" : telling_level() != nullptr ? "fair" : "unknown";
  Value others = Value::list();
  for (const Flaw& flaw : flaws())
    if (std::string_view(flaw.kind) != "lead") others.items.emplace_back(flaw.kind);
  const BestPlay best = under_best_play();
  return Value::table({{"fairness", finding(fairness, favoured.value_or(0))},
                       {"grade", grade()},
                       {"otherFlaws", others},
                       {"bestPlay", finding(best.kind, best.seat)},
                       {"evenShare", even_share()}});
}

std::string Analysis::verdict() const {
  const std::string_view mark = grade();
  if (mark == "unclear") return "Too few rounds to judge by; allow more time with --time.";
  if (mark == "good") {
    const Sample& level = *telling_level();
    return cat("A good game: skill matters, and between ", level.players,
               " players the best seat wins ",
               std::lround(100 * level.wins(best_seat(level)).value), "% of the rounds, and ",
               std::lround(100 * level.drawn().value), "% are drawn.");
  }
  std::vector<std::string> words;
  for (const Flaw& flaw : flaws()) words.push_back(flaw.words);
  return cat(mark == "poor" ? "Not a good game as it stands: " : "Playable, but ",
             join(words, "; "), '.');
}

}  // namespace sim
