// The standings in words, for the terminal and for reports alike.
#pragma once

#include <string>
#include <vector>

#include "match/standings.hpp"

namespace sim {

enum class Columns : std::uint8_t { all, results, statistics };

// A row of headings, then the players or their lasting teams from first place down. Only the second
// column is text.
std::vector<std::vector<std::string>> standings_table(const Standings& standings,
                                                      Columns columns = Columns::all);
// "Winner: Ada.", "Ada and Cy win the match." or the format's verdict; empty before any result.
std::string outcome_of(const Standings& standings);
// "Points: Ada 2, Bo 1.", of those who are named in `seated`, or "Points: Ada & Cy 2, Bo & Di 1."
std::string points_line(const Standings& standings, const std::vector<std::string>& seated);
// Sentences of figures, to go below the table.
std::vector<std::string> standings_summary(const Standings& standings);
// What could make the figures mislead: forfeits, and games that were repeats.
std::vector<std::string> standings_cautions(const Standings& standings);

// "3-1-0": wins, draws and losses.
std::string tally_of(const Results& results);

}  // namespace sim
