#include <sim/tournament.hpp>

#include "translations.hpp"

struct Gauntlet : sim::Tournament {
  static constexpr sim::Info info{.name = "gauntlet",
                                  .summary = "The first players meet each of the others.",
                                  .seats = {2, 2},
                                  .many_tables = true,
                                  .handles = sim::wider_rules,
                                  .translations = translations};
  int challengers = 1;
  int others = 0;

  static void declare(auto& params) {
    Tournament::declare(params);
    params.add("challengers", &Gauntlet::challengers,
               "How many players, from the first, run the gauntlet.", 1, 999);
  }

  void prepare(sim::Context& context) override {
    Series::prepare(context);  // NOLINT(bugprone-parent-virtual-call): no stage evens the seats out
    stage_flags = SIM_STAGES_FIXED;
    others = context.players() - challengers;
    planned_stages = std::max(challengers, others);
    if (others < 1)
      context.refuse("challengers",
                     "leaves nobody to meet, of " + std::to_string(context.players()) + " players",
                     sim::Say("Choose fewer than {count}, so that they have somebody to meet")
                         .count(context.players()));
  }

  std::uint64_t length() const override { return rounds * challengers * others; }

  sim::Seating seat(std::uint64_t round, std::uint64_t seed) const override {
    const std::uint64_t number = round / rounds;
    const auto challenger = static_cast<std::uint32_t>(number % challengers);
    const auto other = static_cast<std::uint32_t>(number / challengers);
    sim::Seating table{{challenger, challengers + other}, 0, 0};
    // With an odd number of rounds, this spreads the spare first seats around.
    if (rotates_seats() && (challenger + other) % 2 != 0)
      std::swap(table.players[0], table.players[1]);
    return arrange(table, round % rounds, sim::derive(seed, number));
  }

  // One side moves on by a place at each stage. Further shifts fill the gaps that absences leave.
  std::vector<sim::Table> pair(const sim::Event& event) const override {
    sim::StageFiller stage(*this, event);
    const int places = std::max(challengers, others);
    for (int shift = event.stages(); shift < event.stages() + places; ++shift)
      for (int challenger = 0; challenger < challengers; ++challenger)
        if (const int other = (challenger + shift) % places; other < others)
          stage.offer({challenger, challengers + other});
    return stage.tables;
  }
};

SIM_PLUGIN(Gauntlet)
