// Setups and matches for tests, on the plugins and variants of the build tree.
#pragma once

#include <string>
#include <vector>

#include "config/make_setup.hpp"
#include "match/match.hpp"
#include "round/round.hpp"

namespace sim::test {

Catalog& catalog();

// `settings` are as for --set, and `players` as for --players.
Setup variant(const std::string& name, const std::vector<std::string>& settings = {},
              const std::string& players = "");
Setup from_toml(const std::string& text);
Position after(const Setup& setup, const std::string& moves);

void play_out(Round& round);
Standings play_match(const Setup& setup, std::uint64_t seed);
// The move of the first player's strategy.
Move choice(const Setup& setup, const Position& position, std::uint64_t seed);

}  // namespace sim::test
