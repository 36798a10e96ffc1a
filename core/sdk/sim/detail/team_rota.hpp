// Seatings in which partners stay together, for `first = "teams"`.
#pragma once

#include <cstdint>
#include <map>
#include <numeric>
#include <vector>

#include "../teams.hpp"
#include "seat_orders.hpp"

namespace sim::detail {

// Teams of one size take each other's seats in turn, and each time that they are back where they
// began, the partners move on by a seat. A team fits only the seats of a team of its own size.
class TeamRota {
 public:
  TeamRota(const Teams& teams, int seats) {
    std::map<std::size_t, std::vector<Team>> by_size;
    for (int seat = 0; seat < seats; ++seat) {
      if (teams.first(seat) != seat) continue;
      Team& team = by_size[teams.size(seat)].emplace_back();
      for (int member = seat; member < seats; ++member)
        if (teams.together(seat, member)) team.push_back(member);
    }
    for (const auto& [size, peers] : by_size) {
      const int count = static_cast<int>(peers.size());
      groups_.push_back(
          {peers, count > 1 ? balanced_seat_orders(count) : std::vector{SeatOrder{}}});
      team_cycle_ = std::lcm(team_cycle_, peers.size());
      player_cycle_ = std::lcm(player_cycle_, peers.size() * size);
    }
  }

  // The rounds after which each team, or each player, has had all its places equally often.
  std::uint64_t team_cycle() const { return team_cycle_; }
  std::uint64_t player_cycle() const { return player_cycle_; }

  // By seat: the seat that its player had in round 0.
  SeatOrder order(std::uint64_t round) const {
    SeatOrder result{};
    for (const auto& [peers, orders] : groups_) {
      const std::size_t size = peers[0].size();
      const std::uint64_t lap = round / peers.size();
      const SeatOrder& lineup = orders[lap / size % orders.size()];
      for (std::size_t place = 0; place < peers.size(); ++place) {
        const Team& team = peers[lineup[(round + place) % peers.size()]];
        for (std::size_t member = 0; member < size; ++member)
          result[peers[place][member]] = team[(lap + member) % size];
      }
    }
    return result;
  }

 private:
  using Team = std::vector<std::uint8_t>;  // its seats
  struct Group {
    std::vector<Team> peers;
    std::vector<SeatOrder> orders;  // of the teams, so that who follows whom changes too
  };

  std::vector<Group> groups_;
  std::uint64_t team_cycle_ = 1;
  std::uint64_t player_cycle_ = 1;
};

}  // namespace sim::detail
