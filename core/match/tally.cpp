#include "match/tally.hpp"

#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"

namespace sim {

Tally::Tally(const Setup& setup, Standings& standings)
    : format_(setup.format->recipe()), standings_(standings), points_(setup.players.size()) {
  if (!format_.ready())
    throw Failure(format_.part().label + " refused a setup that it had accepted");
  for (const Player& player : setup.players) index_.push_back(standings.player(player.name));
  standings.seats = std::max(standings.seats, setup.seats());
}

void Tally::add(const RoundLog& log) {
  const Suspect suspect(format_.part().label);
  const auto& api = format_.api<sim_format_api>();
  sim_result merged = log.result;
  std::array<double, SIM_MAX_SEATS> earned{};
  for (std::uint32_t seat = 0; seat < merged.seats; ++seat) {
    earned[seat] = api.score(format_.self(), &log.result, seat);
    if (!std::isfinite(earned[seat]))
      throw Failure(format_.part().label + " gave points that are not a number");
    points_[log.result.players[seat]] += earned[seat];
    merged.players[seat] = index_[log.result.players[seat]];
  }
  standings_.add(merged, earned);
  standings_.add_game(log.moves());
  for (const Forfeit& forfeit : log.forfeits()) {
    Standing& standing = standings_.players[merged.players[forfeit.seat]];
    if (standing.forfeits++ == 0)
      standing.first_forfeit = cat("round ", log.number, ": ", forfeit.reason.data());
  }
  cut_short_ = api.count != nullptr && api.count(format_.self(), &log.result, points_.data()) != 0;
}

void Tally::conclude(std::uint64_t seed) {
  standings_.seed = seed;
  standings_.place_by_points();
  const auto& api = format_.api<sim_format_api>();
  if (api.standings == nullptr) return;
  std::vector<std::uint32_t> places;
  places.reserve(index_.size());
  for (const std::uint32_t index : index_) places.push_back(standings_.players[index].place);
  const Suspect suspect(format_.part().label);
  const char* verdict = api.standings(format_.self(), points_.data(), places.data());
  standings_.verdict = printable(verdict != nullptr ? verdict : "");
  for (std::size_t player = 0; player < places.size(); ++player)
    standings_.players[index_[player]].place = places[player];
}

}  // namespace sim
