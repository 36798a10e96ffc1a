#include "match/stages.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace sim {

Stages::Key Stages::key_of(std::uint32_t stage, std::span<const std::uint32_t> players) {
  Key key{stage, {players.begin(), players.end()}};
  std::sort(key.second.begin(), key.second.end());
  return key;
}

sim_table& Stages::table(std::uint32_t stage, std::span<const std::uint32_t> players) {
  const auto [entry, added] = index_.emplace(key_of(stage, players), tables_.size());
  if (added) {
    tables_.push_back({stage, static_cast<std::uint32_t>(players.size()), {}, 0, {}});
    std::copy(players.begin(), players.end(), tables_.back().players);
    unplayed_.push_back(0);
    count_ = std::max(count_, stage + 1);
  }
  return tables_[entry->second];
}

void Stages::add(std::uint32_t stage, std::span<const std::uint32_t> players,
                 std::span<const double> points, std::uint64_t rounds) {
  sim_table& at = table(stage, players);
  at.rounds += rounds;
  if (rounds > 0) unplayed_[&at - tables_.data()] = 0;
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    at.points[std::find(at.players, at.players + at.count, players[seat]) - at.players] +=
        points[seat];
    points_[players[seat]] += points[seat];
    if (players.size() > 1) seated_[players[seat] * SIM_MAX_SEATS + seat] += rounds;
  }
}

void Stages::add_unplayed(std::uint32_t stage, std::span<const std::uint32_t> players,
                          std::span<const double> points, std::span<const double> shares) {
  sim_table& at = table(stage, players);
  const std::size_t index = &at - tables_.data();
  if (at.rounds++ == 0) unplayed_[index] = 1;
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    const auto place = std::find(at.players, at.players + at.count, players[seat]) - at.players;
    at.points[place] += points[seat];
    shares_[index][place] += shares[seat];
    points_[players[seat]] += points[seat];
  }
}

std::size_t Stages::repeated_meetings() const {
  std::vector<bool> have_met(points_.size() * points_.size());
  std::size_t repeats = 0;
  for (const sim_table& table : tables_)
    for (const std::uint32_t a : std::span(table.players, table.count))
      for (const std::uint32_t b : std::span(table.players, table.count))
        if (a < b)
          repeats += have_met[a * points_.size() + b] ? 1 : 0,
              have_met[a * points_.size() + b] = true;
  return repeats;
}

std::vector<Missed> Stages::missed() const {
  std::vector<Missed> all(points_.size(), {count_, 0});
  for (std::size_t index = 0; index < tables_.size(); ++index) {
    const sim_table& table = tables_[index];
    for (std::uint32_t seat = 0; seat < table.count; ++seat) {
      Missed& missed = all[table.players[seat]];
      if (unplayed_[index] != 0)
        missed.share += shares_.at(index)[seat] / static_cast<double>(table.rounds);
      else if (table.count == 1)
        missed.share += 1;
      else if (missed.stages > 0)
        --missed.stages;
    }
  }
  return all;
}

std::uint64_t Stages::played_at(const sim_table& wanted) const {
  const auto found = index_.find(key_of(wanted.stage, {wanted.players, wanted.count}));
  return found != index_.end() ? tables_[found->second].rounds : 0;
}

sim_event Stages::as_event(const FormatInstance& format, std::uint64_t seed,
                           const Wishes& wishes) const {
  return {sizeof(sim_event),
          static_cast<std::uint32_t>(points_.size()),
          count_,
          static_cast<std::uint32_t>(tables_.size()),
          tables_.data(),
          points_.data(),
          seated_.data(),
          wishes.absent.empty() ? nobody_absent_.data() : wishes.absent.data(),
          seed,
          unplayed_.data(),
          wishes.apart.data(),
          static_cast<std::uint32_t>(wishes.apart.size() / 2),
          wishes.fewest_seats > 0 ? wishes.fewest_seats : format.recipe().board.seats};
}

std::vector<sim_table> Stages::next(const FormatInstance& format, std::uint64_t seed,
                                    const Wishes& wishes) const {
  const auto require = [&](bool holds, const char* fault) {
    if (!holds)
      throw Failure(cat(format.part().label, ' ', fault, " after ", counted(count_, "stage")));
  };
  const sim_event event = as_event(format, seed, wishes);
  std::vector<sim_table> tables(event.players);
  const std::int32_t count = format.pair(event, tables.data());
  if (count == SIM_PAIR_BEYOND_LIMIT)
    throw BadInput("the event is past a limit of " + format.part().label);
  require(count >= 0 && count <= std::ssize(tables), "could not pair the players");
  tables.resize(count);
  std::vector<std::uint8_t> taken(event.absent, event.absent + event.players);
  for (const sim_table& table : tables) {
    require(table.stage == tables[0].stage && table.stage <= count_ && table.stage + 1 >= count_,
            "made tables that are not all of a new stage, or all of the latest,");
    require(table.count == 1 ||
                (table.count >= event.fewest_seats && table.count <= format.recipe().board.seats),
            "made a table that is neither full nor a bye");
    require(table.rounds > 0 && table.rounds <= format.rounds(),
            "made a table with no rounds, or more than its length,");
    for (const std::uint32_t player : std::span(table.players, table.count))
      require(player < event.players && std::exchange(taken[player], 1) == 0,
              "paired a player who is unknown, absent or paired already");
  }
  return tables;
}

void Stages::rank(const FormatInstance& format, std::span<std::uint32_t> places) const {
  format.rank(as_event(format, 0, {}), places);
}

}  // namespace sim
