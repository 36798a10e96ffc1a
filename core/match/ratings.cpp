#include "match/ratings.hpp"

#include <algorithm>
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

// A symmetric, positive definite matrix, of which the lower triangle is kept.
class Matrix {
 public:
  explicit Matrix(std::size_t size) : size_(size), cells_(size * size) {}
  double& at(std::size_t a, std::size_t b) {
    return cells_[std::max(a, b) * size_ + std::min(a, b)];
  }

  // Becomes its Cholesky factor, which the functions below take.
  void factor() {
    for (std::size_t i = 0; i < size_; ++i)
      for (std::size_t j = 0; j <= i; ++j) {
        const double rest = row(i)[j] - std::transform_reduce(row(i), row(i) + j, row(j), 0.0);
        row(i)[j] = i == j ? std::sqrt(rest) : rest / row(j)[j];
      }
  }
  void solve(std::vector<double>& values) {
    forward(values, 0);
    for (std::size_t i = size_; i-- > 0;) {
      values[i] /= row(i)[i];
      for (std::size_t j = 0; j < i; ++j) values[j] -= row(i)[j] * values[i];
    }
  }
  double inverse_diagonal(std::size_t index) {
    std::vector<double> unit(size_);
    unit[index] = 1;
    forward(unit, index);
    return std::transform_reduce(unit.begin(), unit.end(), unit.begin(), 0.0);
  }

 private:
  double* row(std::size_t index) { return &cells_[index * size_]; }
  // The values before `first` are 0.
  void forward(std::vector<double>& values, std::size_t first) {
    for (std::size_t i = first; i < size_; ++i)
      values[i] =
          (values[i] - std::transform_reduce(row(i) + first, row(i) + i, &values[first], 0.0)) /
          row(i)[i];
  }

  std::size_t size_;
  std::vector<double> cells_;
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

// One step of Newton's method on `fit`, whose last item is the seat's advantage. Returns how far
// it went, and leaves the factored curvature of the log-posterior in `curvature`.
double improve(std::vector<double>& fit, Matrix& curvature, const Standings& standings,
               double seat_weight, double prior_variance) {
  constexpr double longest_step = 2;  // far from the top, a full step can overshoot
  const std::size_t seat = standings.players.size();
  std::vector<double> slope(fit.size());
  curvature = Matrix(fit.size());
  for (std::size_t i = 0; i < fit.size(); ++i)
    slope[i] = -fit[i] / prior_variance, curvature.at(i, i) = 1 / prior_variance;
  for (std::size_t first = 0; first < seat; ++first)
    for (std::size_t second = 0; second < standings.players[first].against.size(); ++second) {
      const Results& results = standings.players[first].against[second][1];
      if (results.rounds() == 0) continue;
      const auto rounds = static_cast<double>(results.rounds());
      const double chance = 1 / (1 + std::exp(fit[second] - fit[first] - seat_weight * fit[seat]));
      const std::array<std::pair<std::size_t, double>, 3> terms{
          {{first, 1}, {second, -1}, {seat, seat_weight}}};
      for (const auto& [index, sign] : terms) {
        slope[index] += sign * (results.score() - rounds * chance);
        for (const auto& [other, other_sign] : terms)
          if (other <= index)
            curvature.at(index, other) += sign * other_sign * rounds * chance * (1 - chance);
      }
    }
  curvature.factor();
  curvature.solve(slope);
  double length = 0;
  for (const double part : slope) length = std::max(length, std::abs(part));
  for (std::size_t i = 0; i < fit.size(); ++i)
    fit[i] += slope[i] * std::min(1.0, longest_step / length);
  return length;
}

// By player, and then for the seat.
std::vector<Elo> estimates(const Standings& standings, bool seat_shows, double prior_elo) {
  constexpr int most_steps = 100;
  constexpr double settled = 1e-5;
  const double prior_variance = std::pow(prior_elo * std::numbers::ln10 / 400, 2);
  const std::vector<Standing>& players = standings.players;
  std::vector<double> fit(players.size() + 1);
  Matrix curvature(0);
  for (int step = 0; step < most_steps && improve(fit, curvature, standings, seat_shows ? 1 : 0,
                                                  prior_variance) > settled;)
    ++step;

  // The prior alone fixes where a group stands as a whole. That gives it the mean 0, and its share
  // of the variance says nothing of a player's place within it.
  std::vector<int> sizes(standings.groups + 1);
  for (const Standing& standing : players) ++sizes[standing.group];
  std::vector<Elo> found(fit.size());
  for (std::size_t i = 0; i < fit.size(); ++i) {
    const double shared = i < players.size() ? prior_variance / sizes[players[i].group] : 0;
    const double reach = z_95 * std::sqrt(std::max(0.0, curvature.inverse_diagonal(i) - shared));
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
