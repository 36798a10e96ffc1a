#include "match/ratings.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace sim {
namespace {

// Every strength, and the seat's advantage, is held to 0 by a normal prior, and the ratings are
// those under a weak one. With a few rounds a player, such a fit takes luck for strength, and its
// intervals miss. So they are stretched over those under the prior of a close field.
constexpr double weak_prior_elo = 1000;
constexpr double close_prior_elo = 200;

using Vector = std::vector<double>;

double dot(const Vector& a, const Vector& b) {
  return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0);
}

// The rounds of two players in one order of seats.
struct Meeting {
  std::size_t first;
  std::size_t second;
  double rounds;
  double score;       // of the first
  double weight = 0;  // in the curvature
};

// The curvature of the log-posterior, over the players and then the seat's advantage.
struct Curvature {
  std::vector<Meeting> meetings;
  std::size_t seat;  // its index
  double seat_weight;
  double prior_variance;

  double lead(const Meeting& meeting, const Vector& values) const {
    return values[meeting.first] - values[meeting.second] + seat_weight * values[seat];
  }
  void spread(const Meeting& meeting, double amount, Vector& sums) const {
    sums[meeting.first] += amount, sums[meeting.second] -= amount,
        sums[seat] += seat_weight * amount;
  }

  // By conjugate gradients, since in a large event most players have never met.
  Vector solved(Vector rest) const {
    Vector found(rest.size());
    Vector direction = rest;
    Vector image(rest.size());
    double error = dot(rest, rest);
    const double enough = error * 1e-16;
    for (std::size_t step = 0; error > enough && step < 10 * rest.size(); ++step) {
      for (std::size_t i = 0; i < rest.size(); ++i) image[i] = direction[i] / prior_variance;
      for (const Meeting& meeting : meetings)
        spread(meeting, meeting.weight * lead(meeting, direction), image);
      const double length = error / dot(direction, image);
      for (std::size_t i = 0; i < rest.size(); ++i)
        found[i] += length * direction[i], rest[i] -= length * image[i];
      const double before = std::exchange(error, dot(rest, rest));
      for (std::size_t i = 0; i < rest.size(); ++i)
        direction[i] = rest[i] + error / before * direction[i];
    }
    return found;
  }

  // The diagonal of its inverse, from its Cholesky factor.
  Vector variances() const {
    const std::size_t size = seat + 1;
    std::vector<Vector> rows;  // the lower triangle
    for (std::size_t i = 0; i < size; ++i) rows.emplace_back(i + 1).back() = 1 / prior_variance;
    for (const Meeting& meeting : meetings) {
      const std::array<std::pair<std::size_t, double>, 3> terms{
          {{meeting.first, 1}, {meeting.second, -1}, {seat, seat_weight}}};
      for (const auto& [index, sign] : terms)
        for (const auto& [other, other_sign] : terms)
          if (other <= index) rows[index][other] += sign * other_sign * meeting.weight;
    }
    const auto inner = [](const Vector& a, const Vector& b, std::size_t from, std::size_t to) {
      return std::transform_reduce(a.data() + from, a.data() + to, b.data() + from, 0.0);
    };
    for (std::size_t i = 0; i < size; ++i)
      for (std::size_t j = 0; j <= i; ++j) {
        const double rest = rows[i][j] - inner(rows[i], rows[j], 0, j);
        rows[i][j] = i == j ? std::sqrt(rest) : rest / rows[j][j];
      }
    // Several columns of the factor's inverse at a time, since reading the factor is the slow part.
    constexpr std::size_t batch = 16;
    Vector found(size);
    for (std::size_t first = 0; first < size; first += batch) {
      std::vector<std::array<double, batch>> columns(size);
      for (std::size_t i = first; i < size; ++i) {
        std::array<double, batch> sums{};
        if (i - first < batch) sums[i - first] = 1;
        for (std::size_t j = first; j < i; ++j)
          for (std::size_t k = 0; k < batch; ++k) sums[k] -= rows[i][j] * columns[j][k];
        for (std::size_t k = 0; k < batch && first + k < size; ++k) {
          columns[i][k] = sums[k] / rows[i][i];
          found[first + k] += columns[i][k] * columns[i][k];
        }
      }
    }
    return found;
  }
};

// Numbers the groups that results connect, and returns whether the seat can be told from strength.
// It cannot if the players stand on steps so that seat 1 is always one step above seat 2.
bool find_groups(Standings& standings) {
  std::vector<Standing>& players = standings.players;
  std::vector<int> steps(players.size());
  bool seat_shows = false;
  for (std::size_t start = 0; start < players.size(); ++start) {
    if (players[start].group != 0 || players[start].results.rounds() == 0) continue;
    players[start].group = ++standings.groups;
    for (std::vector waiting{start}; !waiting.empty();) {
      const std::size_t player = waiting.back();
      waiting.pop_back();
      for (std::size_t other = 0; other < players[player].against.size(); ++other)
        for (const int first : {0, 1}) {
          if (players[player].against[other][first].rounds() == 0) continue;
          const int due = steps[player] + (first == 1 ? -1 : 1);
          if (std::exchange(players[other].group, standings.groups) == 0)
            steps[other] = due, waiting.push_back(other);
          seat_shows = seat_shows || steps[other] != due;
        }
    }
  }
  return seat_shows;
}

// One step of Newton's method on `fit`. Returns how far it went.
double improve(Vector& fit, Curvature& curvature) {
  constexpr double longest_step = 2;  // far from the top, a full step can overshoot
  Vector slope(fit.size());
  for (std::size_t i = 0; i < fit.size(); ++i) slope[i] = -fit[i] / curvature.prior_variance;
  for (Meeting& meeting : curvature.meetings) {
    const double chance = 1 / (1 + std::exp(-curvature.lead(meeting, fit)));
    meeting.weight = meeting.rounds * chance * (1 - chance);
    curvature.spread(meeting, meeting.score - meeting.rounds * chance, slope);
  }
  const Vector step = curvature.solved(slope);
  double length = 0;
  for (const double part : step) length = std::max(length, std::abs(part));
  for (std::size_t i = 0; i < fit.size(); ++i)
    fit[i] += step[i] * std::min(1.0, longest_step / length);
  return length;
}

// By player, and then for the seat.
std::vector<Elo> estimates(const Standings& standings, bool seat_shows, double prior_elo) {
  constexpr int most_steps = 100;
  constexpr double settled = 1e-5;
  const double prior_variance = std::pow(prior_elo * std::numbers::ln10 / 400, 2);
  const std::vector<Standing>& players = standings.players;
  Curvature curvature{{}, players.size(), seat_shows ? 1.0 : 0.0, prior_variance};
  for (std::size_t first = 0; first < players.size(); ++first)
    for (std::size_t second = 0; second < players[first].against.size(); ++second)
      if (const Results& results = players[first].against[second][1]; results.rounds() > 0)
        curvature.meetings.push_back(
            {first, second, static_cast<double>(results.rounds()), results.score()});
  Vector fit(players.size() + 1);
  for (int step = 0; step < most_steps && improve(fit, curvature) > settled;) ++step;
  const Vector variances = curvature.variances();

  // The prior alone fixes where a group stands as a whole. That gives it the mean 0, and its share
  // of the variance says nothing of a player's place within it.
  std::vector<int> sizes(standings.groups + 1);
  for (const Standing& standing : players) ++sizes[standing.group];
  std::vector<Elo> found(fit.size());
  for (std::size_t i = 0; i < fit.size(); ++i) {
    const double shared = i < players.size() ? prior_variance / sizes[players[i].group] : 0;
    const double reach = z_95 * std::sqrt(std::max(0.0, variances[i] - shared));
    found[i] = {in_elo(fit[i]), in_elo(fit[i] - reach), in_elo(fit[i] + reach)};
  }
  return found;
}

}  // namespace

void fit_ratings(Standings& standings) {
  std::vector<Standing>& players = standings.players;
  for (Standing& standing : players) standing.rating.reset(), standing.group = 0;
  standings.groups = 0;
  standings.seat_advantage.reset();
  if (standings.seats != 2 || standings.rounds == 0) return;

  const bool seat_shows = find_groups(standings);
  const std::vector<Elo> weak = estimates(standings, seat_shows, weak_prior_elo);
  const std::vector<Elo> close = estimates(standings, seat_shows, close_prior_elo);
  const auto stretched = [&](std::size_t i) {
    return Elo{weak[i].rating, std::min(weak[i].low, close[i].low),
               std::max(weak[i].high, close[i].high)};
  };
  for (std::size_t i = 0; i < players.size(); ++i)
    if (players[i].group != 0) players[i].rating = stretched(i);
  if (seat_shows) standings.seat_advantage = stretched(players.size());
}

}  // namespace sim
