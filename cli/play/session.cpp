#include "cli/play/session.hpp"

#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/play/table.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/progress.hpp"
#include "cli/terminal/standings.hpp"
#include "host/signals.hpp"
#include "host/supervisor.hpp"

namespace sim {
namespace {

void play_unattended(Match& match, Recorder& recorder, const Options& options) {
  Progress progress(!options.quiet);
  const std::uint64_t first = match.taken();
  const auto taken = [&](const RoundLog& log) { recorder.add(log); };
  const auto pause = [&] {
    recorder.flush();
    progress.show_rounds(first, match.taken(), match.length());
  };
  play_rounds({match, options.jobs > 0 ? options.jobs : available_cores(), taken, pause});
}

std::string how_to_resume(const Recorder& recorder, const Options& options) {
  const std::string path = recorder.path().string();
  if (path.empty()) return "Stopped. Only a match that is saved with --out can be resumed.";
  std::string command = "sim resume " + shell_word(path.starts_with('-') ? "./" + path : path);
  if (options.practice) command += " --practice";
  for (const std::string& folder : options.plugin_dirs)
    command += " --plugin-dir " + shell_word(folder);
  return "Stopped. To go on:\n  " + command;
}

}  // namespace

int play_rest(Match& match, Recorder& recorder, const Options& options, bool show_all) {
  defer_interrupts();
  log(Level::info, cat("playing ", printable(match.setup().name), " with seed ", match.seed(),
                       " from round ", match.next_number()));
  int status = 0;
  const auto attempt = [&](const auto& work) {
    try {
      work();
    } catch (const Interrupted&) {
      status = 130;
    } catch (const Failure& error) {
      log(Level::error, cat("sim: ", error.what()));
      status = 1;
    }
  };
  attempt([&] {
    if (show_all || match.setup().has_people())
      play_at_table(match, recorder, options.practice, show_all);
    else
      play_unattended(match, recorder, options);
  });
  attempt([&] { recorder.close(); });

  const Standings& standings = match.conclude();
  const bool one_shown_round = show_all && match.setup().rounds() == 1;
  if (status != 1 && (options.json || (standings.rounds > 0 && !one_shown_round)))
    print_standings(standings, options.json);
  if (status != 0 || !match.over()) notice(how_to_resume(recorder, options));
  return status == 0 && !standings.no_verdict.empty() ? 1 : status;
}

}  // namespace sim
