#include "support/setups.hpp"

#include "base/encoding.hpp"
#include "config/layers.hpp"
#include "config/overrides.hpp"
#include "host/loader.hpp"
#include "match/match.hpp"
#include "round/notation.hpp"

namespace sim::test {

Catalog& catalog() {
  static Catalog loaded = [] {
    Catalog result;
    result.load = load_library;
    result.add_shipped_variants(SIM_DATA);
    load_folder(SIM_PLUGINS, result.registry);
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
  return layers.make(Purpose::play);
}

Setup from_toml(const std::string& text) {
  Problems problems;
  Layers layers(catalog(), problems);
  layers.add_text(decode_text(text).text, "my.toml");
  return layers.make(Purpose::play);
}

Position after(const Setup& setup, const std::string& moves) {
  Position position = setup.start();
  play_moves(moves, position);
  return position;
}

void play_out(Round& round) {
  while (!round.over()) round.ask();
}

Standings play_match(const Setup& setup, std::uint64_t seed) {
  Match match(setup, seed);
  OwnedRound owned(setup, seed);
  while (!match.over()) {
    owned.round.start(match.next_pairing());
    play_out(owned.round);
    match.take(owned.log);
  }
  return match.conclude();
}

Move choice(const Setup& setup, const Position& position, std::uint64_t seed) {
  Reason reason{};
  return setup.players[0].strategy->choose(
      {position, position.status().mover, position.moves(), {}, seed, setup.move_time}, reason);
}

}  // namespace sim::test
