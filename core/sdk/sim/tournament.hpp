// The header that a format includes if it plays in stages.
#pragma once

#include <algorithm>
#include <set>
#include <span>
#include <stdexcept>
#include <vector>

#include "format.hpp"

namespace sim {

using Table = sim_table;

inline std::span<const std::uint32_t> players_at(const Table& table) {
  return {table.players, table.count};
}

// Thrown by pair() for an event that is too large for the format. Sim treats it as bad input.
struct BeyondLimit : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// All that has happened so far. <sim/abi.h> says what that may be on paper.
class Event {
 public:
  explicit Event(const sim_event& event) : event_(event) {}

  int players() const { return static_cast<int>(event_.players); }
  int stages() const { return static_cast<int>(event_.stages); }
  std::span<const Table> tables() const { return {event_.tables, event_.table_count}; }
  double points(int player) const { return event_.points[player]; }
  std::int64_t rounds_in_seat(int player, int seat) const {
    return static_cast<std::int64_t>(event_.seated[player * SIM_MAX_SEATS + seat]);
  }
  bool is_absent(int player) const { return event_.absent[player] != 0; }
  // Whether one of tables() is finished although nobody played, as after a walkover.
  bool is_unplayed(const Table& table) const {
    return event_.size >= SIM_END_OF(sim_event, unplayed) &&
           event_.unplayed[&table - event_.tables] != 0;
  }
  // The pairs of players who should not meet.
  std::vector<std::pair<int, int>> kept_apart() const {
    std::vector<std::pair<int, int>> pairs;
    for (std::size_t i = 0;
         event_.size >= SIM_END_OF(sim_event, apart_count) && i < event_.apart_count; ++i)
      pairs.emplace_back(event_.apart[2 * i], event_.apart[2 * i + 1]);
    return pairs;
  }
  // The fewest players that a new table may have, in a game with so many `seats`.
  int fewest_seats(int seats) const {
    return event_.size >= SIM_END_OF(sim_event, fewest_seats)
               ? static_cast<int>(event_.fewest_seats)
               : seats;
  }
  // The only chance that a format may use. It is another at each stage.
  Random random() const { return Random(derive(event_.seed, event_.stages)); }

  std::vector<int> present() const {
    std::vector<int> found;
    for (int player = 0; player < players(); ++player)
      if (!is_absent(player)) found.push_back(player);
    return found;
  }

  // [a][b]: the tables at which the two have played each other. [a][a]: the byes of a.
  std::vector<std::vector<int>> meetings() const {
    std::vector counts(players(), std::vector<int>(players()));
    for (const Table& table : tables())
      for (const std::uint32_t a : players_at(table))
        for (const std::uint32_t b : players_at(table))
          if (table.rounds > 0 && (table.count == 1 || (a != b && !is_unplayed(table))))
            ++counts[a][b];
    return counts;
  }

 private:
  const sim_event& event_;
};

namespace detail {
template <class Self>
struct TournamentGlue : FormatGlue<Self> {
  using FormatGlue<Self>::of;

  static std::int32_t pair(const void* self, const sim_event* event, Table* out) noexcept {
    const Self& format = of(self);
    try {
      const std::vector<Table> tables = format.pair(Event(*event));
      if (tables.size() > event->players)
        throw std::runtime_error("it made more tables than there are players");
      std::copy(tables.begin(), tables.end(), out);
      return static_cast<std::int32_t>(tables.size());
    } catch (const BeyondLimit& error) {
      format.host->log(format.host->context, SIM_LOG_ERROR, nullptr, error.what());
      return SIM_PAIR_BEYOND_LIMIT;
    } catch (const std::exception& error) {
      format.host->log(format.host->context, SIM_LOG_ERROR, nullptr, error.what());
      return SIM_PAIR_FAILED;
    }
  }

  static const void* extension(const void* self, const char* id) noexcept {
    static constexpr sim_stages_api api{
        sizeof api,
        [](const void* format) noexcept -> std::uint32_t { return of(format).stage_flags; },
        pair,
        [](const void* format, const Table* table, std::uint64_t round, std::uint64_t seed,
           Seating* out) noexcept { *out = of(format).seat_at(*table, round, seed); },
        [](const void* format, const sim_event* event, std::uint32_t* places) noexcept {
          of(format).rank(Event(*event), places);
        },
        [](const void* format) noexcept { return of(format).usual_tiebreaks; },
        [](const void* format) noexcept { return of(format).Tournament::planned_stages; }};
    return std::string_view(id) == SIM_EXTENSION_STAGES ? &api
                                                        : FormatGlue<Self>::extension(self, id);
  }

  static void complete(sim_component& component) {
    FormatGlue<Self>::complete(component);
    static const std::string hooks =
        std::string(component.hooks) + " pair" +
        (std::is_same_v<decltype(&Self::rank), decltype(&Self::Tournament::rank)> ? "" : " rank");
    component.hooks = hooks.c_str();
    component.extension = extension;
  }
};
}  // namespace detail

// A series in stages. It gives `length`, the most rounds that there can be, and `pair`.
struct Tournament : Series {
  std::uint32_t stage_flags = 0;          // SIM_STAGES_ flags
  const char* usual_tiebreaks = nullptr;  // as in "buchholz wins"
  std::uint32_t planned_stages = 0;       // for "stage 3 of 5"; 0 if it cannot tell

  static void declare(auto& params) { declare_balanced(params); }
  // The seats are evened out over the stages, so any number of rounds will do.
  void prepare(Context& context) override { read_keys(context); }

  // The next tables, from `event` alone, with no absent player. None ends the match.
  virtual std::vector<Table> pair(const Event& event) const = 0;
  // May change each player's place, which arrives ordered by points and tie-breaks.
  virtual void rank(const Event& /*event*/, std::uint32_t* /*places*/) const {}
  virtual Seating seat_at(const Table& table, std::uint64_t round, std::uint64_t seed) const {
    Seating first_round{};
    std::copy_n(table.players, table.count, first_round.players);
    return arrange(first_round, round, derive(derive(seed, table.stage), table.players[0]));
  }

  // Only with SIM_STAGES_FIXED does the host seat a round by its number.
  Seating seat(std::uint64_t /*round*/, std::uint64_t /*seed*/) const override { return {}; }

  // A table of the next stage; with one player, a bye. Each seat in turn goes to whoever has had it
  // least, then to whoever has played most, then to the earlier in `players`.
  Table table_for(const Event& event, std::vector<int> players) const {
    Table table{static_cast<std::uint32_t>(event.stages()),
                static_cast<std::uint32_t>(players.size()),
                {},
                static_cast<std::uint64_t>(rounds),
                {}};
    for (int seat = 0; !players.empty() && seat < SIM_MAX_SEATS; ++seat) {
      const auto claim = [&](int player) {
        std::int64_t played = 0;
        for (int other = 0; other < SIM_MAX_SEATS; ++other)
          played += event.rounds_in_seat(player, other);
        return std::pair(event.rounds_in_seat(player, seat), -played);
      };
      const auto chosen = std::min_element(players.begin(), players.end(),
                                           [&](int a, int b) { return claim(a) < claim(b); });
      table.players[seat] = *chosen;
      players.erase(chosen);
    }
    return table;
  }

  template <class Self>
  using Glue = detail::TournamentGlue<Self>;
};

// Fills a stage of a fixed schedule with those of the offered tables that can still be played.
class StageFiller {
 public:
  StageFiller(const Tournament& format, const Event& event)
      : format_(format), event_(event), busy_(event.players()) {
    for (const Table& table : event.tables())
      if (table.rounds > 0) played_.insert(sorted({table.players, table.players + table.count}));
  }

  void offer(const std::vector<int>& players) {
    for (const int player : players)
      if (!is_free(player)) return;
    if (played_.contains(sorted(players))) return;
    for (const int player : players) busy_[player] = true;
    tables.push_back(format_.table_for(event_, players));
  }
  bool is_free(int player) const { return !busy_[player] && !event_.is_absent(player); }

  std::vector<Table> tables;

 private:
  static std::vector<int> sorted(std::vector<int> players) {
    std::sort(players.begin(), players.end());
    return players;
  }

  const Tournament& format_;
  const Event& event_;
  std::vector<bool> busy_;
  std::set<std::vector<int>> played_;
};

}  // namespace sim
