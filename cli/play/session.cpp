#include "cli/play/session.hpp"

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/play/table.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/progress.hpp"
#include "cli/terminal/standings.hpp"
#include "host/signals.hpp"
#include "host/supervisor.hpp"

namespace sim {
namespace fs = std::filesystem;

Session::Session(const Setup& setup, std::uint64_t seed, Shard shard)
    : setup_(setup),
      seed_(seed),
      shard_(shard),
      length_(shard.share_of(setup.rounds())),
      tally_(setup, standings_),
      lines_(setup) {}

void Session::add(const RoundLog& log) {
  tally_.add(log);
  if (file_) lines_.write(log, unwritten_);
  if (unwritten_.size() > 1 << 18) flush();
}

void Session::flush() {
  if (file_) file_->append(std::exchange(unwritten_, {}));
}

void Session::save_partial(const RoundLog& log) const {
  std::error_code ignored;
  if (!file_ || !fs::is_regular_file(file_->path(), ignored)) return;
  if (log.number != next_round() || finished()) {
    fs::remove(file_->partial_path(), ignored);
    return;
  }
  std::string line;
  lines_.write(log, line);
  write_text(file_->partial_path(), line);
}

void Session::open_next_round(Round& round) const {
  round.start(next_round());
  if (std::error_code ignored; !file_ || !fs::exists(file_->partial_path(), ignored)) return;
  const std::string text = read_text(file_->partial_path(), 1);
  try {
    const auto saved = std::make_unique<RoundLog>();
    lines_.read(trim(text), *saved);
    if (saved->number == next_round()) round.restore(*saved);
  } catch (const BadInput& error) {
    throw BadInput(cat(printable(file_->partial_path().string()), ":1:1: ", error.what(),
                       "; delete this file to start the round again"));
  }
}

int Session::run(const Options& options, bool show_all) {
  defer_interrupts();
  log(Level::info,
      cat("playing ", printable(setup_.name), " with seed ", seed_, " from round ", next_round()));
  int status = 0;
  try {
    if (show_all || setup_.has_people())
      play_at_table(*this, options, show_all);
    else
      run_unattended(options);
    flush();
  } catch (const Interrupted&) {
    flush();
    status = 130;
  } catch (const Failure& error) {
    flush();
    log(Level::error, cat("sim: ", error.what()));
    status = 1;
  }

  tally_.conclude(seed_);
  standings_.finished = finished();
  const bool one_shown_round = show_all && setup_.rounds() == 1;
  if (status != 1 && (options.json || (standings_.rounds > 0 && !one_shown_round)))
    print_standings(standings_, options.json);
  if (status != 0 || !finished()) tell_how_to_resume(options);
  return status;
}

void Session::run_unattended(const Options& options) {
  if (finished()) return;
  Progress progress(!options.quiet);
  const std::uint64_t first = standings_.rounds;
  const auto take = [&](const RoundLog& log) {
    add(log);
    return !finished();
  };
  const auto pause = [&] {
    flush();
    progress.show_rounds(first, standings_.rounds, length_);
  };
  play_rounds({setup_, seed_, shard_, first, length_,
               options.jobs > 0 ? options.jobs : available_cores(), take, pause});
}

void Session::tell_how_to_resume(const Options& options) const {
  if (!file_)
    return notice(cat("Stopped after ", counted(standings_.rounds, "round"),
                      ". Only a match that is saved with --out can be resumed."));
  const std::string path = file_->path().string();
  std::string command = "sim resume " + shell_word(path.starts_with('-') ? "./" + path : path);
  if (options.practice) command += " --practice";
  for (const std::string& folder : options.plugin_dirs)
    command += " --plugin-dir " + shell_word(folder);
  notice(cat("Stopped. To go on:\n  ", command));
}

}  // namespace sim
