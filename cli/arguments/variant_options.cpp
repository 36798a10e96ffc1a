#include "cli/arguments/variant_options.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/layers.hpp"
#include "config/overrides.hpp"
#include "host/watchdog.hpp"
#include "round/notation.hpp"

namespace sim {

void VariantOptions::declare(Options& options, Purpose purpose) {
  options.text("VARIANT", "", name, "A name from `sim list`, or a TOML file (default: standard)")
      .input();
  options.texts("--set", "TABLE.KEY=VALUE", settings,
                "Change a setting, as in rule.pattern=square");
  options.text("--dots", "N", dots, "The number of dots, 3 to 32");
  if (purpose == Purpose::study) {
    options.text("--moves", "MOVES", moves, "Moves to make first, as in \"1-2 3-4\"");
  } else {
    options.text("--players", "LIST", players,
                 "Strategies, as in human,alphabeta:depth=3:name=Max");
    options.text("--rounds", "N", rounds, "The number of rounds");
  }
  options.encoding(encoding);
  plugins.declare(options);
}

Setup VariantOptions::load(Purpose purpose) const {
  Catalog catalog = plugins.open_catalog();
  Problems problems;
  Layers layers(catalog, problems, encoding);
  layers.add_variant(name);
  if (players) layers.add(parse_players(*players));
  for (const std::string& setting : settings) layers.add(parse_setting(setting, "--set"));
  if (dots) layers.add(parse_setting("board.dots=" + *dots, "--dots"));
  if (rounds) layers.add(parse_setting("match.rounds=" + *rounds, "--rounds"));
  stop_plugins_that_hang(Setup().patience());  // until the variant's own is known
  Setup setup = make_setup(layers.merged(), purpose, catalog, problems);
  stop_plugins_that_hang(setup.patience());
  for (const std::string& warning : problems.warnings()) log(Level::warning, warning);

  const Suspect suspect = setup.rule->suspect();
  Position position = setup.start();
  try {
    for (const Move move : play_moves(moves, position)) setup.opening.push_back(move);
  } catch (const BadInput& error) {
    throw BadInput(cat("--moves: ", error.what()));
  }
  return setup;
}

}  // namespace sim
