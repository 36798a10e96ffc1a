#include "support/setups.hpp"

#include "base/unicode.hpp"
#include "config/layers.hpp"
#include "config/overrides.hpp"
#include "host/loader.hpp"
#include "match/tally.hpp"
#include "round/notation.hpp"

namespace sim::test {

Catalog& catalog() {
  static Catalog loaded = [] {
    Catalog result;
    result.load = load_library;
    result.add_shipped_variants(SIM_PREFIX "/share/sim");
    load_folder(SIM_PREFIX "/lib/sim/plugins", result.registry);
    return result;
  }();
  return loaded;
}

Setup variant(const std::string& name, const std::vector<std::string>& settings,
              const std::string& players) {
  Problems problems;
  Layers layers(catalog(), problems);
  layers.add_variant(name);
  if (!players.empty()) layers.add(parse_players(players));
  for (const std::string& setting : settings) layers.add(parse_setting(setting, "--set"));
  return make_setup(layers.merged(), Purpose::play, catalog(), problems);
}

Setup from_toml(const std::string& text) {
  Problems problems;
  Layers layers(catalog(), problems);
  layers.add_text(decode_text(text), "my.toml");
  return make_setup(layers.merged(), Purpose::play, catalog(), problems);
}

Position after(const Setup& setup, const std::string& moves) {
  Position position = setup.start();
  play_moves(moves, position);
  return position;
}

void play_out(Round& round) {
  while (!round.over()) round.ask(round.position().rule());
}

Standings play_match(const Setup& setup, std::uint64_t seed) {
  Standings standings;
  Tally tally(setup, standings);
  OwnedRound owned(setup, seed);
  for (std::uint64_t number = 1; number <= setup.rounds() && !tally.cut_short(); ++number) {
    owned.round.start(number);
    play_out(owned.round);
    tally.add(owned.log);
  }
  tally.conclude(seed);
  return standings;
}

Move choice(const Setup& setup, const Position& position, std::uint64_t seed) {
  const sim_set legal = position.moves();
  const std::int32_t stop = 0;
  std::array<char, SIM_REASON_SIZE> reason{};
  const sim_turn turn{sizeof(sim_turn),
                      static_cast<std::uint32_t>(position.status().mover),
                      &position.rule(),
                      position.state(),
                      &legal,
                      nullptr,
                      0,
                      seed,
                      60,
                      &stop,
                      reason.data()};
  const Instance& strategy = *setup.players[0].strategy;
  return strategy.api<sim_strategy_api>().choose(strategy.self(), &turn);
}

}  // namespace sim::test
