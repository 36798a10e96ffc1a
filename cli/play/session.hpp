// Plays the rest of a match, and says how it went.
#pragma once

#include "cli/arguments/options.hpp"
#include "cli/play/recorder.hpp"

namespace sim {

// Returns the exit status. People are always shown their rounds; `show_all` shows the others too.
int play_rest(Match& match, Recorder& recorder, const Options& options, bool show_all);

}  // namespace sim
