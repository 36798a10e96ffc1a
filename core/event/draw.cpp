#include "event/draw.hpp"

#include <array>
#include <bit>
#include <map>

#include <sim/seeding.hpp>

#include "event/group.hpp"

namespace sim::events {
namespace {

struct Qualifier {
  PlayerId player;
  std::uint32_t group;
  std::size_t rank;  // within that group, from 0
  double points;
};

void add_best(const Event& event, const Group& group, std::size_t top,
              std::vector<Qualifier>& through, Notes& notes) {
  std::vector<PlayerId> order = group.members;
  std::erase_if(order, [&](PlayerId player) { return event.data.players[player].has_left; });
  const auto standing = [&](PlayerId player) -> const Standing& {
    return group.standings->players[group.local(player)];
  };
  // Where the phase names no tie-break, the rounds among those who are level still count before
  // luck.
  std::map<PlayerId, double> among_level;
  for (const PlayerId player : group.setup->tiebreaks.empty() ? order : std::vector<PlayerId>())
    for (const PlayerId other : order)
      if (standing(other).place == standing(player).place)
        among_level[player] += standing(player).met(group.local(other)).score();
  const auto merit = [&](PlayerId player) {
    return std::pair(standing(player).place, -among_level[player]);
  };
  std::sort(order.begin(), order.end(), [&](PlayerId a, PlayerId b) {
    return std::pair(merit(a), derive(group.seed(), a)) <
           std::pair(merit(b), derive(group.seed(), b));
  });
  if (top > 0 && top < order.size()) {
    const PlayerId last = order[top - 1];
    const bool by_lot = merit(last) == merit(order[top]);
    const auto level = [&] {
      std::vector<PlayerId> found = order;
      std::erase_if(found, [&](PlayerId player) {
        return by_lot ? merit(player) != merit(last)
                      : standing(player).place != standing(last).place;
      });
      return event.names(found);
    };
    const Value all = level();
    order.resize(top);
    if (level().items.size() < all.items.size())
      notes.push_back(
          Note(by_lot ? "drawnByLot" : "wentByMeeting", {{"names", all}, {"through", level()}}));
  }
  for (std::size_t rank = 0; rank < order.size(); ++rank)
    through.push_back({order[rank], group.number, rank, standing(order[rank]).points});
}

std::vector<Qualifier> qualifiers(const Event& event, std::uint32_t phase, Notes& notes) {
  std::vector<Qualifier> through;
  if (phase == 0) {
    for (PlayerId player = 0; player < event.data.players.size(); ++player)
      if (!event.data.players[player].has_left) through.push_back({player, 0, player, 0});
    return through;
  }
  for (const Group& group : groups_of(event, phase - 1))
    add_best(event, group, event.data.phases[phase].top, through, notes);
  std::stable_sort(through.begin(), through.end(), [](const Qualifier& a, const Qualifier& b) {
    return std::pair(a.rank, -a.points) < std::pair(b.rank, -b.points);
  });
  return through;
}

using Meetings = std::array<int, std::bit_width(max_players) + 1>;  // by stage of the bracket

// Exchanges seeds of like rank, for as long as that lets two from one group meet later. Returns how
// many such meetings remain possible in each stage.
Meetings exchange_seeds(std::vector<Qualifier>& seeds, const std::vector<std::size_t>& place_of) {
  std::map<std::uint32_t, std::vector<std::size_t>> seeds_of;
  for (std::size_t seed = 0; seed < seeds.size(); ++seed)
    seeds_of[seeds[seed].group].push_back(seed);

  const auto add_move = [&](Meetings& change, std::size_t from, std::size_t to) {
    for (const std::size_t mate : seeds_of[seeds[from].group])
      if (mate != from)
        --change[std::bit_width(place_of[mate] ^ place_of[from])],
            ++change[std::bit_width(place_of[mate] ^ place_of[to])];
  };
  for (bool changed = true; std::exchange(changed, false);)
    for (std::size_t a = 0; a < seeds.size(); ++a)
      for (std::size_t b = a + 1;
           b < seeds.size() && seeds[a].rank > 0 && seeds[b].rank == seeds[a].rank; ++b) {
        Meetings change{};
        add_move(change, a, b);
        add_move(change, b, a);
        if (change >= Meetings{}) continue;
        for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
          std::vector<std::size_t>& mates = seeds_of[seeds[from].group];
          std::replace(mates.begin(), mates.end(), from, to);
        }
        std::swap(seeds[a], seeds[b]);
        changed = true;
      }

  Meetings left{};
  for (const auto& [group, mates] : seeds_of)
    for (const std::size_t a : mates)
      for (const std::size_t b : mates)
        left[std::bit_width(place_of[a] ^ place_of[b])] += a < b ? 1 : 0;
  return left;
}

// Exchanges of two can get stuck, so a small bracket is also tried from other orders.
void spread_groups(std::vector<Qualifier>& seeds) {
  const std::vector<int> places = seeded_places(static_cast<int>(seeds.size()));
  std::vector<std::size_t> place_of(seeds.size());
  for (std::size_t place = 0; place < places.size(); ++place)
    if (places[place] != SIM_NOBODY) place_of[places[place]] = place;
  Meetings best = exchange_seeds(seeds, place_of);
  const std::uint64_t attempts = seeds.size() <= 64 ? 100 : 0;
  for (std::uint64_t attempt = 0; attempt < attempts; ++attempt) {
    std::vector<Qualifier> other = seeds;
    const auto key = [&](const Qualifier& each) {
      return std::pair(each.rank, each.rank == 0 ? 0 : derive(attempt, each.player));
    };
    std::stable_sort(other.begin(), other.end(),
                     [&](const Qualifier& a, const Qualifier& b) { return key(a) < key(b); });
    if (const Meetings left = exchange_seeds(other, place_of); left < best)
      best = left, seeds = other;
  }
}

std::vector<PlayerId> players_of(const std::vector<Qualifier>& through) {
  std::vector<PlayerId> players;
  players.reserve(through.size());
  for (const Qualifier& each : through) players.push_back(each.player);
  return players;
}

// Whoever shares a group with somebody to be kept apart from changes groups with the player who is
// nearest on the list, among those with whom that helps.
void part_pairs(const Event& event, const std::vector<PlayerId>& list,
                std::map<PlayerId, std::size_t>& group_of) {
  const auto clashes = [&](PlayerId player) {
    const std::vector<PlayerId>& apart = event.data.players[player].apart;
    return std::count_if(apart.begin(), apart.end(), [&](PlayerId other) {
      return group_of.contains(other) && group_of[other] == group_of[player];
    });
  };
  for (bool changed = true; std::exchange(changed, false);)
    for (std::size_t at = list.size(); at-- > 0;)
      for (std::size_t gap = 1; gap < list.size() && clashes(list[at]) > 0; ++gap)
        for (const std::size_t other : {at + gap, at - gap}) {
          if (other >= list.size()) continue;
          const auto before = clashes(list[at]) + clashes(list[other]);
          std::swap(group_of[list[at]], group_of[list[other]]);
          if (clashes(list[at]) + clashes(list[other]) < before)
            changed = true;
          else
            std::swap(group_of[list[at]], group_of[list[other]]);
        }
}

}  // namespace

std::vector<PlayerId> entrants_of(const Event& event, std::uint32_t phase, Notes& notes) {
  return players_of(qualifiers(event, phase, notes));
}

std::vector<std::vector<PlayerId>> draw_fields(const Event& event, std::uint32_t phase,
                                               Notes& notes) {
  std::vector<Qualifier> through = qualifiers(event, phase, notes);
  const std::size_t fewest = event.data.smallest_table();
  if (through.size() < fewest) throw Refusal(Note("tooFewPlayers", {{"count", fewest}}));
  const std::size_t groups =
      std::min<std::size_t>(event.data.phases[phase].groups, through.size() / fewest);
  if (phase > 0 && groups == 1 && event.setup_of(phase, players_of(through))->format->eliminates())
    spread_groups(through);
  const std::vector<PlayerId> list = players_of(through);
  if (phase > 0)
    notes.push_back(Note("goThrough", {{"phase", phase + 1}, {"names", event.names(list)}}));

  std::map<PlayerId, std::size_t> group_of;
  for (std::size_t at = 0; at < list.size(); ++at)  // back and forth
    group_of[list[at]] = at / groups % 2 == 0 ? at % groups : groups - 1 - at % groups;
  if (groups > 1) part_pairs(event, list, group_of);
  std::vector<std::vector<PlayerId>> fields(groups);
  for (const PlayerId player : list) fields[group_of[player]].push_back(player);
  return fields;
}

}  // namespace sim::events
