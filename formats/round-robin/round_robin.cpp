#include <algorithm>
#include <array>
#include <vector>

#include <sim/format.hpp>

struct RoundRobin : sim::Series {
  static constexpr sim::Info info{
      "round-robin", "Every pairing or table of the players meets for the same number of rounds."};
  static constexpr std::uint64_t most_rounds = 1'000'000'000'000;

  // tables[n][k]: the ways to choose k of n players, capped just above most_rounds.
  std::vector<std::array<std::uint64_t, SIM_MAX_SEATS + 1>> tables;

  void prepare(sim::Context& context) override {
    Series::prepare(context);
    tables.assign(context.players() + 1, {1});
    for (int n = 1; n <= context.players(); ++n)
      for (int k = 1; k <= context.seats(); ++k)
        tables[n][k] = std::min(tables[n - 1][k - 1] + tables[n - 1][k], most_rounds + 1);
    if (tables.back()[board.seats] > most_rounds / rounds)
      context.refuse(
          nullptr, "it would take more than a trillion rounds; use fewer players, seats or rounds");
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
    if (first == "rotate")
      std::rotate(table.players, table.players + skipped % board.seats,
                  table.players + board.seats);
    return arrange(table, round % rounds, sim::derive(seed, number));
  }
};

SIM_PLUGIN(RoundRobin)
