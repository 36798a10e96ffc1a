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

}  // namespace

std::uint32_t Standings::player(const std::string& name, std::span<const std::uint32_t> rivals) {
  std::string key = caseless(name);
  if (index_.contains(key) && std::count(rivals.begin(), rivals.end(), index_[key]) > 0)
    key = '\n' + name;
  const auto [entry, added] = index_.emplace(key, static_cast<std::uint32_t>(players.size()));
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
    standing.points = standing.sum += points[seat];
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
  for (Standing& standing : players) standing.history.push_back(standing.sum);
  if (rounds / stride < max_samples) return;
  stride *= 2;
  for (Standing& standing : players) {
    for (std::size_t i = 0; i < max_samples / 2; ++i)
      standing.history[i] = standing.history[2 * i + 1];
    standing.history.resize(max_samples / 2);
  }
}

void Standings::add_play(const sim_result& result, const RoundLog& log) {
  for (const int seat : Bits{log.movers}) players[result.players[seat]].has_moved = true;
  forfeited_rounds += log.forfeit_count > 0 ? 1 : 0;
  for (const Forfeit& forfeit : log.forfeits())
    if (Standing& standing = players[result.players[forfeit.seat]]; standing.forfeits++ == 0)
      standing.first_forfeit = cat("round ", log.number, ": ", forfeit.reason.data());
  ++known_games_;
  if (games_.size() == max_distinct) return;
  std::uint64_t hash = 0;
  for (const Move move : log.moves()) hash = mix(hash + move + 1);
  games_.insert(hash);
}

void Standings::place_by_points() {
  // Sums of fractions such as 0.1 depend on their order; that must not break a tie.
  for (Standing& standing : players) standing.points = std::round(standing.sum * 1e6) / 1e6;
  for (Standing& standing : players)
    standing.place = 1 + std::count_if(players.begin(), players.end(), [&](const Standing& other) {
                       return other.points > standing.points;
                     });
}

void Standings::give_verdict(const std::string& text) {
  verdict = text;
  no_verdict.clear();
  if (text.empty() || forfeited_rounds == 0) return;
  const std::string share = cat(grouped(forfeited_rounds), " of ", counted(rounds, "round"),
                                forfeited_rounds == 1 ? " was a forfeit." : " were forfeits.");
  std::vector<std::string> idle;
  for (const Standing& standing : players)
    if (standing.forfeits > 0 && !standing.has_moved) idle.push_back(standing.name);
  verdict = idle.empty() ? cat(text, ' ', share) : "";
  if (!idle.empty()) no_verdict = cat(listed(idle, "and"), " never made a move; ", share);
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
    if (rounds > 0 && no_verdict.empty() && standing.place == 1) names.push_back(standing.name);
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
                       {"no_verdict", no_verdict.empty() ? Value() : Value(no_verdict)},
                       {"forfeited_rounds", forfeited_rounds},
                       {"players", list}});
}

}  // namespace sim
