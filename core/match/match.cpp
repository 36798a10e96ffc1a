#include "match/match.hpp"

#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "round/seeds.hpp"

namespace sim {

Match::Match(Setup setup, std::uint64_t seed, Shard shard, std::shared_ptr<Standings> standings)
    : setup_(std::move(setup)),
      seed_(seed),
      shard_(shard),
      length_(shard.share_of(setup_.rounds())),
      counter_(setup_.format->recipe()),
      standings_(std::move(standings)),
      points_(setup_.players.size()) {
  if (!counter_.ready())
    throw Failure(counter_.part().label + " refused a setup that it had accepted");
  for (const Player& player : setup_.players)
    index_.push_back(standings_->player(player.name, index_));
  standings_->seats = std::max(standings_->seats, setup_.seats());
}

Pairing Match::pairing(std::uint64_t number) const {
  Pairing pairing{number, 1, setup_.format->seat(number - 1, seeds::of_format(seed_))};
  const std::uint32_t* players = pairing.seating.players;
  for (int seat = 0; seat < setup_.seats(); ++seat)
    if (players[seat] >= setup_.players.size() ||
        std::count(players, players + seat, players[seat]) > 0)
      throw Failure(
          cat(counter_.part().label, " seated an unknown player, or one twice, in round ", number));
  std::fill(pairing.seating.players + setup_.seats(), std::end(pairing.seating.players), 0);
  return pairing;
}

void Match::take(const RoundLog& log) {
  if (over()) throw BadInput(cat("round ", log.number, " comes after the end of the match"));
  sim_result merged = log.result;
  std::array<double, SIM_MAX_SEATS> earned{};
  for (std::uint32_t seat = 0; seat < merged.seats; ++seat) {
    earned[seat] = counter_.score(log.result, seat);
    if (!std::isfinite(earned[seat]))
      throw Failure(counter_.part().label + " gave points that are not a number");
    points_[log.result.players[seat]] += earned[seat];
    merged.players[seat] = index_[log.result.players[seat]];
  }
  standings_->add(merged, earned);
  standings_->add_play(merged, log);
  ++taken_;
  cut_short_ = counter_.count(log.result, points_);
}

const Standings& Match::conclude() {
  Standings& standings = *standings_;
  standings.seed = seed_;
  standings.finished = over();
  standings.place_by_points();
  std::vector<std::uint32_t> places;
  places.reserve(index_.size());
  for (const std::uint32_t index : index_) places.push_back(standings.players[index].place);
  standings.give_verdict(printable(counter_.standings(points_, places)));
  for (std::size_t player = 0; player < places.size(); ++player)
    standings.players[index_[player]].place = places[player];
  return standings;
}

}  // namespace sim
