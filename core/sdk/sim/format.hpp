// The header that a match format includes.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "component.hpp"
#include "detail/circles.hpp"  // for plugins that use its names through this header
#include "detail/seat_orders.hpp"
#include "detail/team_rota.hpp"
#include "position.hpp"

namespace sim {

using Seating = sim_seating;
using Result = sim_result;
using Gauge = sim_gauge;

// Where there are no teams; a format has outcome_of().
inline Outcome outcome(const Result& result, int seat) {
  return outcome(result.ranks, static_cast<int>(result.seats), seat);
}

struct Format;

namespace detail {
template <class Self>
struct FormatGlue {
  static constexpr Range usual_seats{SIM_MIN_SEATS, SIM_MAX_SEATS};
  static void declare(Params<Self>& /*params*/) {}
  static void created(Self& format, const Context& context) {
    format.Format::teams = context.teams();
  }
  static const Self& of(const void* self) { return *static_cast<const Self*>(self); }

  template <class Member, class Owner>
  static std::string if_own(Member Owner::* /*hook*/, const char* name) {
    return std::is_same_v<Owner, Format> ? "" : name;
  }

  static const void* extension(const void* /*self*/, [[maybe_unused]] const char* id) noexcept {
    if constexpr (requires(const Self& format, Gauge& out) { out = format.gauge(); }) {
      static constexpr sim_gauge_api api{
          sizeof api, [](const void* self, Gauge* out) noexcept { *out = of(self).gauge(); }};
      if (std::string_view(id) == SIM_EXTENSION_GAUGE) return &api;
    }
    return nullptr;
  }

  static void complete(sim_component& component) {
    static constexpr sim_format_api api{
        sizeof(sim_format_api),
        [](const void* self) noexcept { return of(self).length(); },
        [](const void* self, std::uint64_t round, std::uint64_t seed, Seating* out) noexcept {
          *out = of(self).seat(round, seed);
        },
        [](const void* self, const Result* result, std::uint32_t seat) noexcept {
          return of(self).score(*result, static_cast<int>(seat));
        },
        [](const void* self) noexcept { return of(self).ends_early() ? 1 : 0; },
        [](void* self, const Result* result, const double* points) noexcept {
          return static_cast<Self*>(self)->count(*result, points) ? 1 : 0;
        },
        [](void* self, const double* points, std::uint32_t* places) noexcept -> const char* {
          Self& format = *static_cast<Self*>(self);
          format.last_verdict = format.standings(points, places);
          return format.last_verdict.empty() ? nullptr : format.last_verdict.c_str();
        }};
    component.kind = SIM_KIND_FORMAT;
    component.api = &api;
    component.extension = extension;
    static const std::string hooks = if_own(&Self::prepare, "prepare ") + "length seat score" +
                                     if_own(&Self::ends_early, " ends_early") +
                                     if_own(&Self::count, " count") +
                                     if_own(&Self::standings, " standings");
    component.hooks = hooks.c_str();
  }
};
}  // namespace detail

// Rounds and players count from 0. Write `override` on each hook, and the compiler catches a
// misspelt one.
struct Format : Component {
  Teams teams;  // of the rule's seats

  virtual ~Format() = default;

  Outcome outcome_of(const Result& result, int seat) const {
    return teams.outcome(result.ranks, static_cast<int>(result.seats), seat);
  }

  // Checks the parameters and the number of players, once.
  virtual void prepare(Context& /*context*/) {}
  // The most rounds that the match can have.
  virtual std::uint64_t length() const = 0;
  // Who sits where, from `round` and `seed` alone.
  virtual Seating seat(std::uint64_t round, std::uint64_t seed) const = 0;
  // The points that `seat` earns.
  virtual double score(const Result& result, int seat) const = 0;

  // Whether count() may ever return true.
  virtual bool ends_early() const { return false; }
  // Sees each round in order, with each player's points so far. Returns true to end the match.
  virtual bool count(const Result& /*result*/, const double* /*points*/) { return false; }
  // May change each player's place, which arrives ordered by points, and say how the match went.
  virtual std::string standings(const double* /*points*/, std::uint32_t* /*places*/) { return {}; }

  // sim::Gauge gauge() const: optional, and without `override`. A figure for the results to show.

  template <class Self>
  using Glue = detail::FormatGlue<Self>;
  std::string last_verdict;  // keeps the text of standings() alive for the host
};

// A format whose players meet at tables for a number of rounds, with a table of points.
struct Series : Format {
  std::int64_t rounds = 1;
  std::string first = "rotate";
  int random_opening = 0;
  double win = 1;
  double draw = 0;
  double loss = 0;
  std::optional<std::vector<double>> points_by_rank;

  static void declare(auto& params) {
    params.add("rounds", &Series::rounds, "The number of rounds at each table.", 1, 1e9);
    params.add("first", &Series::first, "Who starts each round.",
               {"rotate", "toss", "fixed", "balanced", "teams"});
    params.add("random_opening", &Series::random_opening,
               "Random moves that open each round; an opening is played from every side.", 0, 100);
    params.add("points.win", &Series::win, "Points for a sole first place.", -1e6, 1e6);
    params.add("points.draw", &Series::draw, "Points for a shared first place.", -1e6, 1e6);
    params.add("points.loss", &Series::loss, "Points for any other place.", -1e6, 1e6);
    params.add("points.places", &Series::points_by_rank,
               "Points by rank, in place of the three above.", -1e6, 1e6);
  }
  // The same, for a format that leaves its seating to arrange(): "balanced" is then the default
  // with three seats or more.
  static void declare_balanced(auto& params) {
    declare(params);
    params.default_from_three_seats("first", "balanced");
  }

  void prepare(Context& context) override {
    read_keys(context);
    const auto cycle =
        static_cast<std::int64_t>(team_rota_ ? team_rota_->team_cycle() : board.seats);
    const bool single = rounds == 1 && context.players() == context.seats();  // not a series
    if (rotates_ && rounds % cycle != 0 && !single)
      context.warn("rounds",
                   "with " + std::to_string(rounds) + (rounds == 1 ? " round" : " rounds") +
                       (team_rota_ ? " the teams" : " the players") +
                       " cannot have each seat equally often, and the seat "
                       "can decide a round; use a multiple of " +
                       std::to_string(cycle),
                   Say("Use a multiple of {count} rounds, so that everybody starts equally often")
                       .count(static_cast<int>(cycle)));
  }

  double score(const Result& result, int seat) const override {
    if (points_by_rank) {
      const int seats = static_cast<int>(result.seats);
      const int rank = result.ranks[seat];
      const std::size_t above =
          teams.count(seats, [&](int other) { return result.ranks[other] < rank; });
      const std::size_t sharing =
          teams.count(seats, [&](int other) { return result.ranks[other] == rank; });
      double sum = 0;
      for (std::size_t place = above; place < std::min(above + sharing, points_by_rank->size());
           ++place)
        sum += (*points_by_rank)[place];
      return sum / static_cast<double>(sharing);
    }
    const Outcome end = outcome_of(result, seat);
    return end == Outcome::win ? win : end == Outcome::draw ? draw : loss;
  }

  // Whether a table's rounds give each player every seat in turn, as far as the teams allow.
  bool rotates_seats() const { return rotates_; }

  // Seats the players of `table`, which has one for each seat, for its round number `round`.
  Seating arrange(const Seating& table, std::uint64_t round, std::uint64_t seed) const {
    if (team_rota_) return arrange_teams(table, round);
    const std::uint32_t seats = board.seats;
    Seating result{};
    const auto* order =
        seat_orders_.empty() ? nullptr : &seat_orders_[round / seats % seat_orders_.size()];
    auto place = static_cast<std::uint32_t>(rotates_ ? round % seats : 0);
    for (std::uint32_t seat = 0; seat < seats; ++seat) {
      result.players[seat] = table.players[order != nullptr ? (*order)[place] : place];
      if (++place == seats) place = 0;
    }
    if (tosses_) Random(derive(seed, round)).shuffle(std::span(result.players, seats));
    result.opening_moves = random_opening;
    result.opening = random_opening > 0 ? round / seats : 0;
    return result;
  }

 protected:
  // What prepare() does, but for its advice on the number of rounds.
  void read_keys(Context& context) {
    rotates_ = first == "rotate" || first == "balanced" || first == "teams";
    tosses_ = first == "toss";
    if (first == "balanced" && context.seats() > 2)
      seat_orders_ = detail::balanced_seat_orders(context.seats());
    if (first == "teams" && teams.any()) team_rota_.emplace(teams, context.seats());
    if (first == "teams" && !teams.any())
      context.refuse("first", R"(is "teams", but this game has no teams; leave the key out)",
                     "This game has no teams");
    if (random_opening > 0 && !rotates_)
      context.refuse("first",
                     std::string(teams.any() ? R"(must be "teams", )" : "must be ") +
                         R"("rotate" or "balanced", so that each random opening is )"
                         "played from every side",
                     "With a random opening, the players must take turns to start");
    if (points_by_rank && points_by_rank->empty())
      context.refuse("points.places", "needs the points of first place at least",
                     "Give the points for first place at least");
    if (points_by_rank && std::ssize(*points_by_rank) > context.seats())
      context.warn(
          "points.places",
          "has more places than the " + std::to_string(context.seats()) + " seats of board.seats",
          Say("A table has only {count} places").count(context.seats()));
  }

 private:
  Seating arrange_teams(const Seating& table, std::uint64_t round) const {
    const detail::SeatOrder order = team_rota_->order(round);
    Seating result{};
    for (std::uint32_t seat = 0; seat < board.seats; ++seat)
      result.players[seat] = table.players[order[seat]];
    result.opening_moves = random_opening;
    result.opening = random_opening > 0 ? round / team_rota_->player_cycle() : 0;
    return result;
  }

  bool rotates_ = true;
  bool tosses_ = false;
  std::vector<detail::SeatOrder> seat_orders_;
  std::optional<detail::TeamRota> team_rota_;
};

}  // namespace sim
