#include <cmath>

#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "cli/arguments/variant_options.hpp"
#include "cli/commands/commands.hpp"
#include "cli/terminal/output.hpp"
#include "search/solver.hpp"

namespace sim {
namespace {

// Repeats `work`, which returns how much it did, for a second. Returns the amount a second.
template <class Work>
std::uint64_t rate(Work work) {
  const Stopwatch clock;
  std::uint64_t done = 0;
  while (clock.seconds() < 1) done += work(done);
  return std::llround(static_cast<double>(done) / clock.seconds());
}

struct BenchCommand : Command {
  bool json = false;

  About about() const override {
    return {"bench", "Measure the speed on one thread.", {"sim bench"}};
  }

  void declare(Options& options) override { options.json(json); }

  int run() override {
    VariantOptions variant;
    const Setup classic = variant.load(Purpose::study);
    variant.dots = "8";
    const Setup larger = variant.load(Purpose::study);
    const Suspect suspect = classic.rule->suspect(Suspect::Span::open);

    const std::uint64_t playouts = rate([&](std::uint64_t seed) {
      const sim_playouts sums = classic.start().playouts(SIM_PLAYOUT_UNIFORM, 100'000, seed);
      return sums.wins[0] + sums.wins[1] + sums.draws[0];
    });
    const std::uint64_t nodes = rate([&](std::uint64_t /*seed*/) {
      search::Solver solver(larger.start(), {});
      solver.solve_root(std::nullopt, false);
      return solver.nodes();
    });

    if (json)
      print(to_json(Value::table(
                {{"playouts_per_second", playouts}, {"solver_nodes_per_second", nodes}})) +
            '\n');
    else
      print(
          tabulate({{grouped(playouts), "random six-dot games a second, inside the rule's plugin"},
                    {grouped(nodes), "solver nodes a second, on eight dots"}},
                   "rl"));
    return 0;
  }
};

}  // namespace

std::unique_ptr<Command> bench_command() { return std::make_unique<BenchCommand>(); }

}  // namespace sim
