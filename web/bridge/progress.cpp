#include "bridge/progress.hpp"

#include <utility>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

EM_JS(void, sim_post_percent, (int percent), { postMessage(percent / 100); })
#else
static void sim_post_percent(int /*percent*/) {}
#endif

namespace sim {

void report_progress(double share) {
  static int told = -1;
  const int percent = static_cast<int>(share * 100);
  if (std::exchange(told, percent) != percent) sim_post_percent(percent);
}

}  // namespace sim
