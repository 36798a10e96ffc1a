#include "base/text.hpp"
#include "cli/arguments/variant_options.hpp"
#include "cli/commands/commands.hpp"
#include "cli/terminal/output.hpp"

namespace sim {
namespace {

struct PerftCommand : Command {
  VariantOptions variant;
  int depth = 0;
  bool json = false;

  About about() const override {
    return {
        "perft", "Count the move sequences of a given length.", {"sim perft five-point --depth 8"}};
  }

  void declare(Options& options) override {
    variant.declare(options, Purpose::study);
    options.number("--depth", depth, "The number of moves", 0, SIM_MAX_ROUND_MOVES).required();
    options.json(json);
  }

  int run() override {
    const Setup setup = variant.load(Purpose::study);
    const Suspect suspect = setup.rule->suspect(Suspect::Span::open);
    const Position start = setup.start();
    const std::uint64_t count = start.perft(depth);
    print(
        cat(json ? to_json(Value::table({{"depth", depth}, {"count", count}})) : cat(count), '\n'));
    return 0;
  }
};

}  // namespace

std::unique_ptr<Command> perft_command() { return std::make_unique<PerftCommand>(); }

}  // namespace sim
