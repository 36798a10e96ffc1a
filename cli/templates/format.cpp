#include <sim/format.hpp>

// sim::Series brings the parameters rounds, first, random_opening and points. <sim/format.hpp>
// lists the hooks. Rounds, seats and players count from 0.
struct MyFormat : sim::Series {
  static constexpr sim::Info info{.name = "my-plugin",
                                  .summary = "A win from the first seat earns a bonus.",
                                  .handles = sim::wider_rules};

  // A parameter: `bonus` in the table [match].
  double bonus = 1;
  static void declare(auto& params) {
    Series::declare(params);
    params.add("bonus", &MyFormat::bonus, "Extra points for a win from seat 1.", 0, 100);
  }

  void prepare(sim::Context& context) override {
    Series::prepare(context);
    if (context.players() != context.seats())
      context.refuse(nullptr, "it needs one player for each seat");
  }

  std::uint64_t length() const override { return rounds; }

  sim::Seating seat(std::uint64_t round, std::uint64_t seed) const override {
    return arrange({{0, 1, 2, 3, 4, 5, 6, 7}, 0, 0}, round, seed);
  }

  double score(const sim::Result& result, int seat) const override {
    const bool earned = seat == 0 && outcome_of(result, seat) == sim::Outcome::win;
    return Series::score(result, seat) + (earned ? bonus : 0);
  }
};

SIM_PLUGIN(MyFormat)
