// The standings in words, for the terminal and for reports alike.
#pragma once

#include <string>
#include <vector>

#include "match/standings.hpp"

namespace sim {

enum class Columns : std::uint8_t { all, results, statistics };

// A row of headings, then the players from first place down. Only the second column is text.
std::vector<std::vector<std::string>> standings_table(const Standings& standings,
                                                      Columns columns = Columns::all);
// "Winner: Ada.", or the format's verdict; empty before there is a result.
std::string outcome_of(const Standings& standings);
// Sentences of figures, to go below the table.
std::vector<std::string> standings_summary(const Standings& standings);
// What could make the figures mislead: forfeits, and games that were repeats.
std::vector<std::string> standings_cautions(const Standings& standings);

// "3-1-0": wins, draws and losses.
std::string tally_of(const Results& results);

}  // namespace sim
