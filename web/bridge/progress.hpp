#pragma once

namespace sim {

// Tells the page what share of the call under way is done, from 0 to 1. It can be called very
// often.
void report_progress(double share);

}  // namespace sim
