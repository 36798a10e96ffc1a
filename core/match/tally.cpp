#include "match/tally.hpp"

#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "match/tiebreaks.hpp"

namespace sim {

Tally::Tally(const Setup* scoring, bool are_own_players, std::vector<std::uint32_t> index,
             std::shared_ptr<Standings> standings)
    : are_own_players_(are_own_players),
      index_(std::move(index)),
      standings_(std::move(standings)),
      points_(index_.size()) {
  if (scoring == nullptr) return;
  teams_ = scoring->rule->teams();
  seats_ = scoring->board().seats;
  if (!format_.emplace(scoring->format->recipe()).ready())
    throw Failure(format_->part().label + " refused a setup that it had accepted");
}

Tally::Earned Tally::points_of(const sim_result& result) const {
  const sim_result* known = &result;
  sim_result stand_ins;
  if (format_ && !are_own_players_) {  // the format is given its own first players
    known = &(stand_ins = result);
    for (std::uint32_t seat = 0; seat < result.seats; ++seat)
      stand_ins.players[seat] = seat % format_->recipe().players.size();
  }
  Earned earned{};
  for (std::uint32_t seat = 0; seat < result.seats; ++seat) {
    earned[seat] = format_ ? format_->score(*known, seat)
                   : outcome(result.ranks, static_cast<int>(result.seats),
                             static_cast<int>(seat)) == Outcome::win
                       ? 1
                       : 0;
    if (!std::isfinite(earned[seat]))
      throw Failure(format_->part().label + " gave points that are not a number");
  }
  return earned;
}

double Tally::points_for(Outcome outcome) const {
  sim_result result{seats_, {0, 1, 2, 3, 4, 5, 6, 7}, {}};
  for (int seat = 0; seat < static_cast<int>(seats_); ++seat)
    result.ranks[seat] = outcome == Outcome::draw || teams_.together(0, seat) ? 1 : seat + 1;
  return points_of(result)[0];
}

bool Tally::add(const sim_result& result, const Earned& earned, bool counts, const RoundLog* log) {
  sim_result merged = result;
  for (std::uint32_t seat = 0; seat < result.seats; ++seat) {
    points_[result.players[seat]] += earned[seat];
    merged.players[seat] = index_[result.players[seat]];
  }
  if (counts) standings_->add(merged, earned, result.seats == seats_ ? teams_ : Teams());
  if (counts && log != nullptr) standings_->add_play(merged, *log);
  return are_own_players_ && format_->count(result, points_);
}

void Tally::add_bye(std::uint32_t player, std::uint64_t rounds, double points, bool counts) {
  points_[player] += points;
  if (counts) standings_->add_bye(index_[player], rounds, points);
}

void Tally::add_walkover(std::uint32_t player, bool is_won, double points) {
  points_[player] += points;
  standings_->add_walkover(index_[player], is_won, points);
}

void Tally::conclude(const std::vector<std::string>& ties_by, const Stages* stages) {
  Standings& standings = *standings_;
  if (stages != nullptr) {
    standings.tables = stages->tables();
    for (sim_table& table : standings.tables)
      for (std::uint32_t& player : std::span(table.players, table.count)) player = index_[player];
  }
  if (stages != nullptr && format_ && format_->pairs_by_points()) {
    const std::vector<Missed> missed = stages->missed();
    for (std::size_t player = 0; player < index_.size(); ++player)
      standings.players[index_[player]].missed = missed[player];
  }
  standings.tiebreaks = ties_by;
  place_players(standings);
  if (!are_own_players_) return;

  std::vector<std::uint32_t> places;
  places.reserve(index_.size());
  for (const std::uint32_t index : index_) places.push_back(standings.players[index].place);
  if (stages != nullptr) {
    stages->rank(*format_, places);
    standings.has_bracket = format_->has_bracket();
    standings.eliminates = format_->eliminates();
  }
  standings.give_verdict(printable(format_->standings(points_, places)));
  for (std::size_t player = 0; player < places.size(); ++player)
    standings.players[index_[player]].place = places[player];
}

}  // namespace sim
