// Rounds that are played in view, one move at a time, by people and strategies.
#pragma once

#include "record/recorder.hpp"

namespace sim {

// Plays until the match is finished, somebody quits, or the input ends.
void play_at_table(Match& match, Recorder& recorder, bool practice, bool show_all);

}  // namespace sim
