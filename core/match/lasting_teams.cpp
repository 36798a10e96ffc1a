#include "match/lasting_teams.hpp"

#include <algorithm>

namespace sim {
namespace {

// Standings that were merged from several games may give partners different results.
bool stand_as_one(const Standings& standings, std::uint32_t player, std::uint32_t partner) {
  const Standing& one = standings.players[player];
  const Standing& other = standings.players[partner];
  return one.met(partner).rounds() == 0 && one.sum == other.sum && one.place == other.place &&
         one.turns == standings.rounds && other.turns == standings.rounds;
}

Standing row_of_team(const Standings& standings, const std::vector<std::uint32_t>& team) {
  Standing row = standings.players[team[0]];
  row.partners.clear();
  row.against.clear();
  for (const std::uint32_t index : std::span(team).subspan(1)) {
    const Standing& partner = standings.players[index];
    row.name += " & " + partner.name;
    row.forfeits += partner.forfeits;
    row.seconds += partner.seconds;
    for (std::size_t seat = 0; seat < row.by_seat.size(); ++seat)
      row.by_seat[seat] = row.by_seat[seat] + partner.by_seat[seat];
  }
  return row;
}

}  // namespace

std::vector<std::vector<std::uint32_t>> lasting_teams(const Standings& standings) {
  // Between stages, the format deals the partners anew.
  if (std::ssize(standings.players) != standings.seats || !standings.tables.empty()) return {};
  std::vector<std::vector<std::uint32_t>> teams;
  for (std::uint32_t player = 0; player < standings.players.size(); ++player) {
    const std::vector<bool>& partners = standings.players[player].partners;
    std::vector<std::uint32_t> team;
    for (std::uint32_t other = 0; other < standings.players.size(); ++other) {
      const bool is_partner = other < partners.size() && partners[other];
      if (is_partner && !stand_as_one(standings, player, other)) return {};
      if (is_partner || other == player) team.push_back(other);
    }
    if (team[0] == player) teams.push_back(team);
  }
  if (teams.size() == standings.players.size()) return {};
  return teams;
}

std::optional<Standings> by_team(const Standings& standings) {
  const std::vector<std::vector<std::uint32_t>> teams = lasting_teams(standings);
  if (teams.empty()) return std::nullopt;
  Standings merged = standings;
  merged.is_by_team = true;
  merged.players.clear();
  for (const std::vector<std::uint32_t>& team : teams) {
    Standing& row = merged.players.emplace_back(row_of_team(standings, team));
    row.place = 1 + std::count_if(teams.begin(), teams.end(), [&](const auto& rivals) {
                  return standings.players[rivals[0]].place < row.place;
                });
  }
  return merged;
}

}  // namespace sim
