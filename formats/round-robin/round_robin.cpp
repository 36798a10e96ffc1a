#include <algorithm>
#include <array>
#include <vector>

#include <sim/tournament.hpp>

#include "translations.hpp"

struct RoundRobin : sim::Tournament {
  static constexpr sim::Info info{
      .name = "round-robin",
      .summary = "Every pairing or table of the players meets for the same number of rounds.",
      .many_tables = true,
      .handles = sim::wider_rules,
      .translations = translations};
  static constexpr std::uint64_t most_rounds = 1'000'000'000'000;

  // tables[n][k]: the ways to choose k of n players, capped just above most_rounds.
  std::vector<std::array<std::uint64_t, SIM_MAX_SEATS + 1>> tables;

  void prepare(sim::Context& context) override {
    Series::prepare(context);  // NOLINT(bugprone-parent-virtual-call): no stage evens the seats out
    stage_flags = SIM_STAGES_FIXED;
    planned_stages = context.seats() == 2 ? (context.players() - 1) | 1 : 0;
    tables.assign(context.players() + 1, {1});
    for (int n = 1; n <= context.players(); ++n)
      for (int k = 1; k <= context.seats(); ++k)
        tables[n][k] = std::min(tables[n - 1][k - 1] + tables[n - 1][k], most_rounds + 1);
    if (tables.back()[board.seats] > most_rounds / rounds)
      context.refuse(
          nullptr, "it would take more than a trillion rounds; use fewer players, seats or rounds",
          "That would take far too many rounds");
  }

  std::uint64_t length() const override { return tables.back()[board.seats] * rounds; }

  // Tables come in dictionary order: 1-2, 1-3, ..., 2-3, ...
  sim::Seating seat(std::uint64_t round, std::uint64_t seed) const override {
    const std::uint64_t number = round / rounds;
    const auto last = static_cast<std::uint32_t>(tables.size() - 2);
    sim::Seating table{};
    std::uint32_t skipped = 0;
    std::uint64_t rest = number;
    for (std::uint32_t place = 0, player = 0; place < board.seats; ++place, ++player) {
      for (const std::uint32_t others = board.seats - place - 1;
           rest >= tables[last - player][others]; ++player)
        rest -= tables[last - player][others];
      table.players[place] = player;
      skipped += player - place;
    }
    // Where the rounds do not divide by the seats, this spreads the spare first seats around.
    if (rotates_seats())
      std::rotate(table.players, table.players + skipped % board.seats,
                  table.players + board.seats);
    return arrange(table, round % rounds, sim::derive(seed, number));
  }

  // What an absence has left unplayed fills the gaps, and then further stages.
  std::vector<sim::Table> pair(const sim::Event& event) const override {
    constexpr std::uint64_t most_tables = 1'000'000;
    if (tables.back()[board.seats] > most_tables)
      throw sim::BeyondLimit(
          "this is more than a million tables; use fewer players, or the format swiss");
    sim::StageFiller stage(*this, event);
    const int idle = board.seats == 2 ? offer_circle(event, stage) : SIM_NOBODY;
    const std::size_t most = event.present().size() / board.seats;
    for (std::uint64_t number = 0;
         number < tables.back()[board.seats] && stage.tables.size() < most; ++number) {
      const sim::Seating table = seat(number * rounds, 0);
      stage.offer({table.players, table.players + board.seats});
    }
    if (idle != SIM_NOBODY && !stage.tables.empty()) stage.offer({idle});
    return stage.tables;
  }

 private:
  // The circle method, which takes the fewest stages: round a circle of an odd number of players,
  // those meet who are equally far from the stage's own player. That one meets the player who is
  // not in the circle or, if there is none, is returned.
  static int offer_circle(const sim::Event& event, sim::StageFiller& stage) {
    const int circle = (event.players() - 1) | 1;
    const int own = event.stages() % circle;
    for (int away = 1; away <= circle / 2; ++away) {
      const int ahead = (own + away) % circle;
      const int behind = (own + circle - away) % circle;
      stage.offer(away % 2 == 0 ? std::vector{ahead, behind} : std::vector{behind, ahead});
    }
    if (circle == event.players()) return own;
    stage.offer({own, circle});
    return SIM_NOBODY;
  }
};

SIM_PLUGIN(RoundRobin)
