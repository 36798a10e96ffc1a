// Advice for a key that a rule lacks, but a wider rule has.
#pragma once

#include "config/section.hpp"

namespace sim {

// Reports such keys of `table`, which has been read for the rule `part`, with the lines that make
// the same game of the wider rule. They then count as known.
void refer_to_wider_rule(Section& table, const Part& part, const sim_board& board,
                         const Registry& registry);

// A warning, if `settings` have put a wider rule in place of the one of `old_table` without the
// keys that keep its game. Empty otherwise.
std::string lost_game(const Value& old_table, const Value& settings, const Registry& registry);

}  // namespace sim
