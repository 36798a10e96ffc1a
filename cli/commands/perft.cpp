#include "base/text.hpp"
#include "cli/arguments/variant_options.hpp"
#include "cli/terminal/output.hpp"

namespace sim {

int perft_command(const Options& options) {
  Setup setup = load_setup(options, Purpose::study);
  const Suspect suspect = setup.rule->suspect(Suspect::Span::open);
  append_moves(options, setup);
  const std::uint64_t count = setup.start().perft(options.depth);
  print(cat(options.json ? to_json(Value::table({{"depth", options.depth}, {"count", count}}))
                         : cat(count),
            '\n'));
  return 0;
}

}  // namespace sim
