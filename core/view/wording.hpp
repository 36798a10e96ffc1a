// The standings in words, for the terminal and for reports alike.
#pragma once

#include <string>
#include <vector>

#include "match/standings.hpp"

namespace sim {

// A row of headings, then the players from first place down. Only the second column is text.
std::vector<std::vector<std::string>> standings_table(const Standings& standings);
// Sentences to go below the table.
std::vector<std::string> standings_summary(const Standings& standings);
// What could make the figures mislead: forfeits, and games that were repeats.
std::vector<std::string> standings_cautions(const Standings& standings);

// "3-1-0": wins, draws and losses.
std::string tally_of(const Results& results);

}  // namespace sim
