#include "match/elo.hpp"

#include <algorithm>
#include <cmath>

namespace sim {
namespace {

// The lower end of Wilson's interval for `won` points against `lost`. It rises with the score, as
// the normal interval's does not. A draw counts as a tossed coin would, which is cautious: with a
// width that shrank for draws, a worse score could have the higher bound.
double lower_bound(double won, double lost) {
  if (lost == 0) return in_elo(std::log(won / (z_95 * z_95)));
  if (won == 0) won = 0.25, lost -= 0.25;  // finite, and still below the bound for one draw
  return in_elo(std::log(won / lost) - 2 * std::asinh(z_95 / 2 * std::sqrt(1 / won + 1 / lost)));
}

}  // namespace

double in_elo(double log_odds) {
  return std::round(4000 / std::log(10.0) * log_odds) / 10 + 0.0;
}  // never -0

Elo elo_of(const Results& results) {
  const double won = results.score();
  const double lost = static_cast<double>(results.rounds()) - won;
  const double padding = won == 0 || lost == 0 ? 0.5 : 0;  // a clean sweep would be infinite
  const double rating = in_elo(std::log((won + padding) / (lost + padding)));
  const auto tenths = [](double value) { return std::round(value * 10) / 10; };
  return {rating, std::min(lower_bound(won, lost), tenths(rating - 0.1)),
          std::max(-lower_bound(lost, won), tenths(rating + 0.1))};
}

}  // namespace sim
