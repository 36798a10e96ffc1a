#include "match/standings.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace sim {
namespace {

constexpr std::size_t max_samples = 512;

Value described(const Results& results) {
  return Value::table(
      {{"wins", results.wins}, {"draws", results.draws}, {"losses", results.losses}});
}

double tenths(double value) { return std::round(value * 10) / 10; }

}  // namespace

// The interval is the normal one for the mean score, carried over to Elo by the slope of the
// logistic curve. Half a win and half a loss are added for its width, which is then never zero,
// and for the rating itself only after a clean sweep, which would otherwise be infinite.
Elo elo_of(const Results& results) {
  const auto wins = static_cast<double>(results.wins);
  const auto draws = static_cast<double>(results.draws);
  const auto rounds = static_cast<double>(results.rounds());
  const double padded = (wins + 0.5 + draws / 2) / (rounds + 1);
  const double variance = (wins + 0.5 + draws / 4) / (rounds + 1) - padded * padded;
  const bool sweep = results.draws == 0 && (results.wins == 0 || results.losses == 0);
  const double score = sweep ? padded : (wins + draws / 2) / rounds;
  const double scale = 400 / std::log(10.0);
  const double rating = scale * std::log(score / (1 - score));
  const double margin = std::max(
      0.1, 1.959964 * scale * std::sqrt(variance / (rounds + 1)) / (padded * (1 - padded)));
  return {tenths(rating), tenths(rating - margin), tenths(rating + margin)};
}

std::uint32_t Standings::player(const std::string& name) {
  const auto [entry, added] =
      index_.emplace(caseless(name), static_cast<std::uint32_t>(players.size()));
  if (added) {
    if (players.size() == max_players)
      throw BadInput(cat("there are more than ", max_players, " players"));
    Standing& standing = players.emplace_back();
    standing.name = name;
    standing.history.resize(rounds / stride);
  }
  return entry->second;
}

void Standings::add(const sim_result& result, std::span<const double> points) {
  const int table = static_cast<int>(result.seats);
  seats = std::max(seats, table);
  for (int seat = 0; seat < table; ++seat) {
    Standing& standing = players[result.players[seat]];
    const Outcome end = outcome(result.ranks, table, seat);
    standing.results.add(end);
    standing.by_seat[seat].add(end);
    standing.points += points[seat];
    seat_wins[seat] += end == Outcome::win ? 1 : 0;
    standing.against.resize(players.size());
    for (int other = 0; other < table; ++other)
      if (other != seat)
        standing.against[result.players[other]].add(
            static_cast<Outcome>(std::clamp(result.ranks[other] - result.ranks[seat], -1, 1)));
  }
  if ((++rounds & (stride - 1)) == 0) sample();
}

// When the history is full, every other sample goes and the stride doubles.
void Standings::sample() {
  for (Standing& standing : players) standing.history.push_back(standing.points);
  if (rounds / stride < max_samples) return;
  stride *= 2;
  for (Standing& standing : players) {
    for (std::size_t i = 0; i < max_samples / 2; ++i)
      standing.history[i] = standing.history[2 * i + 1];
    standing.history.resize(max_samples / 2);
  }
}

void Standings::add_game(std::span<const Move> moves) {
  ++known_games_;
  if (games_.size() == max_distinct) return;
  std::uint64_t hash = 0;
  for (const Move move : moves) hash = mix(hash + move + 1);
  games_.insert(hash);
}

void Standings::place_by_points() {
  // Sums of fractions such as 0.1 depend on their order; that must not break a tie.
  for (Standing& standing : players) standing.points = std::round(standing.points * 1e6) / 1e6;
  for (Standing& standing : players)
    standing.place = 1 + std::count_if(players.begin(), players.end(), [&](const Standing& other) {
                       return other.points > standing.points;
                     });
}

std::vector<const Standing*> Standings::in_order() const {
  std::vector<const Standing*> order;
  order.reserve(players.size());
  for (const Standing& standing : players) order.push_back(&standing);
  std::stable_sort(order.begin(), order.end(),
                   [](auto* a, auto* b) { return a->place < b->place; });
  return order;
}

std::vector<std::string> Standings::winners() const {
  std::vector<std::string> names;
  for (const Standing& standing : players)
    if (rounds > 0 && standing.place == 1) names.push_back(standing.name);
  return names;
}

std::optional<Elo> Standings::elo(const Standing& standing) const {
  if (seats != 2 || standing.results.rounds() == 0) return std::nullopt;
  return elo_of(standing.results);
}

Value Standings::describe() const {
  Value list = Value::list();
  for (const Standing& standing : players) {
    Value& entry = list.items.emplace_back(Value::table({{"name", standing.name}}));
    for (const Value& member : described(standing.results).items) entry.set(member.key, member);
    entry.set("forfeits", standing.forfeits);
    entry.set("points", standing.points);
    entry.set("place", standing.place);
    const std::optional<Elo> strength = elo(standing);
    entry.set("elo", strength ? Value(strength->rating) : Value());
    entry.set("elo_interval",
              strength ? Value::list(std::array{strength->low, strength->high}) : Value());
    Value& by_seat = entry.set("by_seat", Value::list());
    for (int seat = 0; seat < seats; ++seat)
      by_seat.items.push_back(described(standing.by_seat[seat]));
  }
  return Value::table({{"seed", seed ? Value(*seed) : Value()},
                       {"rounds", rounds},
                       {"finished", finished},
                       {"winners", Value::list(winners())},
                       {"seat_wins", Value::list(std::span(seat_wins.data(), seats))},
                       {"distinct_games", known_games_ > 0 ? Value(games_.size()) : Value()},
                       {"verdict", verdict.empty() ? Value() : Value(verdict)},
                       {"players", list}});
}

}  // namespace sim
