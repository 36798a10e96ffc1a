#include "match/match.hpp"

#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "round/seeds.hpp"

namespace sim {

Match::Match(Setup setup, std::uint64_t seed, Shard shard, std::shared_ptr<Standings> standings)
    : setup_(std::move(setup)),
      seed_(seed),
      format_seed_(seeds::of_format(seed)),
      shard_(shard),
      length_(shard.share_of(setup_.rounds())),
      offered_(length_),
      counter_(setup_.format->recipe()),
      standings_(std::move(standings)),
      points_(setup_.players.size()) {
  if (!counter_.ready())
    throw Failure(counter_.part().label + " refused a setup that it had accepted");
  for (const Player& player : setup_.players) {
    std::string& colour =
        standings_->players[index_.emplace_back(standings_->player(player.name, index_))].colour;
    if (colour.empty()) colour = player.colour;
  }
  standings_->timed = standings_->timed || setup_.is_timed();
  standings_->seats = std::max(standings_->seats, setup_.seats());
  if (!counter_.seats_by_results()) return;
  if (shard.count > 1)
    throw BadInput(counter_.part().label + " seats by results, so its match cannot be split");
  stages_.emplace(setup_.players.size());
  offered_ = 0;
  open_stage();
}

// A stage of nothing but byes is over at once.
void Match::open_stage() {
  for (std::size_t empty_stages = 0; offered_ == taken_; ++empty_stages) {
    const std::vector<sim_table> tables = stages_->next(counter_, format_seed_);
    if (tables.empty()) return;
    for (const sim_table& table : tables) {
      if (table.count == 1) continue;
      offers_.push_back({offered_ + 1, table, stages_->played_at(table)});
      offered_ += table.rounds;
      if (offered_ > length_)
        throw Failure(counter_.part().label + " made more rounds than its length");
    }
    if (empty_stages > max_players) throw Failure(counter_.part().label + " gives byes for ever");
    stage_tables_ = tables;
    if (offered_ == taken_) enter_stage(!is_new_);
  }
}

// Its tables keep the format's order, and its byes score.
void Match::enter_stage(bool counts) {
  for (const sim_table& table : std::exchange(stage_tables_, {})) {
    const std::span players(table.players, table.count);
    stages_->table(table.stage, players);
    if (table.count > 1) continue;
    const double points = static_cast<double>(table.rounds) * points_for_a_win(counter_);
    stages_->add(table.stage, players, {&points, 1}, table.rounds);
    points_[players[0]] += points;
    if (counts) standings_->add_bye(index_[players[0]], table.rounds, points);
  }
}

Pairing Match::pairing(std::uint64_t number) const {
  Pairing pairing{number};
  if (stages_) {
    const Offer& offer = *std::prev(std::partition_point(
        offers_.begin(), offers_.end(), [&](const Offer& each) { return each.first <= number; }));
    pairing.stage = offer.table.stage + 1;
    pairing.seating =
        setup_.format->seat(offer.table, offer.played_before + number - offer.first, format_seed_);
  } else {
    pairing.seating = setup_.format->seat(number - 1, format_seed_);
  }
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
  const bool counts = !is_new_ || is_new_(log);
  if (!stage_tables_.empty()) enter_stage(counts);
  sim_result merged = log.result;
  std::array<double, SIM_MAX_SEATS> earned{};
  for (std::uint32_t seat = 0; seat < merged.seats; ++seat) {
    earned[seat] = counter_.score(log.result, seat);
    if (!std::isfinite(earned[seat]))
      throw Failure(counter_.part().label + " gave points that are not a number");
    points_[log.result.players[seat]] += earned[seat];
    merged.players[seat] = index_[log.result.players[seat]];
  }
  if (counts) {
    standings_->add(merged, earned, setup().rule->teams());
    standings_->add_play(merged, log);
  }
  ++taken_;
  cut_short_ = counter_.count(log.result, points_);
  if (counts && counter_.has_gauge()) standings_->gauge.course.note(taken_, counter_.gauge().value);
  if (!stages_) return;
  stages_->add(offers_.back().table.stage, {log.result.players, log.result.seats}, earned);
  if (!cut_short_) open_stage();
}

const Standings& Match::conclude(const std::vector<std::string>& tiebreaks) {
  Standings& standings = *standings_;
  standings.seed = seed_;
  standings.finished = over();
  standings.settle(tiebreaks);
  if (counter_.has_gauge()) {
    const sim_gauge now = counter_.gauge();
    standings.gauge = {printable(now.key), printable(now.name),   now.value, now.low,
                       now.high,           standings.gauge.course};
  }
  std::vector<std::uint32_t> places;
  places.reserve(index_.size());
  for (const std::uint32_t index : index_) places.push_back(standings.players[index].place);
  if (stages_) {
    stages_->rank(counter_, places);
    standings.has_bracket = counter_.has_bracket();
    standings.tables = stages_->tables();
    for (sim_table& table : standings.tables)
      for (std::uint32_t& player : std::span(table.players, table.count)) player = index_[player];
  }
  standings.give_verdict(printable(counter_.standings(points_, places)));
  for (std::size_t player = 0; player < places.size(); ++player)
    standings.players[index_[player]].place = places[player];
  return standings;
}

}  // namespace sim
