// `sim play` and `sim match`, which differ only in what they show.
#include <random>

#include "cli/saved_matches.hpp"
#include "cli/session.hpp"
#include "cli/setup.hpp"
#include "cli/terminal/output.hpp"
#include "config/describe.hpp"
#include "engine/error.hpp"
#include "engine/text.hpp"

namespace sim {
namespace {

std::unique_ptr<RecordFile> start_record(const std::filesystem::path& path, bool force,
                                         const Header& header) {
  auto file = std::make_unique<RecordFile>(
      path, force ? RecordFile::Mode::replace : RecordFile::Mode::create);
  std::error_code ignored;
  std::filesystem::remove(file->partial_path(), ignored);
  file->keep(0);
  try {
    file->append(header.line());
  } catch (const Failure&) {
    if (!force) std::filesystem::remove(path, ignored);  // an empty file would block the next try
    throw;
  }
  return file;
}

int start(const Options& options, bool show_all) {
  const Match match = load_match(options, Purpose::play, !show_all);
  const std::uint64_t seed = options.seed ? *options.seed : std::random_device()();
  const Shard shard;
  Session session(match, seed, shard);
  if (options.out) {
    session.record_to(start_record(*options.out, options.force, header_of(match, seed, shard)));
  } else if (match.has_people()) {
    try {
      session.record_to(start_record(new_saved_match(), false, header_of(match, seed, shard)));
    } catch (const std::runtime_error& error) {
      log(Level::warning, cat("this match is not being saved: ", error.what()));
    }
  }
  if (!options.seed && !show_all && !match.has_people() && !options.quiet)
    notice(cat("Seed ", seed, '.'));
  return session.run(options, show_all);
}

}  // namespace

int play_command(const Options& options) { return start(options, true); }
int match_command(const Options& options) { return start(options, false); }

}  // namespace sim
