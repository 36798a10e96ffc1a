// `sim play` and `sim match`, which differ only in what they show.
#include <random>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/arguments/variant_options.hpp"
#include "cli/play/saved_matches.hpp"
#include "cli/play/session.hpp"
#include "cli/terminal/output.hpp"
#include "config/describe.hpp"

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

std::unique_ptr<RecordFile> record_for(const Options& options, const Match& match) {
  const Header header = header_of(match.setup(), match.seed(), match.shard());
  if (options.out) return start_record(*options.out, options.force, header);
  try {
    if (match.setup().has_people()) return start_record(new_saved_match(), false, header);
  } catch (const std::runtime_error& error) {
    log(Level::warning, cat("this match is not being saved: ", error.what()));
  }
  return nullptr;
}

Shard shard_for(const Options& options, const Setup& setup) {
  if (!options.shard) return {};
  const std::string& text = *options.shard;
  const std::vector<std::string> parts = split(text, "/");
  const bool well_formed = parts.size() == 2 && text.size() < 12 &&
                           text.find_first_not_of("0123456789/") == std::string::npos;
  const Shard shard =
      well_formed ? Shard{std::stoull(parts[0]), std::stoull(parts[1])} : Shard{0, 0};
  if (shard.index < 1 || shard.index > shard.count || shard.count > Header::max_shards)
    throw BadInput(cat("--shard: must be I/N with I from 1 to N and N up to ", Header::max_shards,
                       ", not ", quote(text)));
  if (setup.format->ends_early())
    throw BadInput(cat("--shard: ", setup.format->part().label,
                       " may end this match early, so it cannot be split"));
  if (setup.has_people()) throw BadInput("--shard: a match with a person in it cannot be split");
  if (!options.seed)
    throw BadInput("--shard: all shards of a match need the same seed; give one with --seed");
  return shard;
}

int start(const Options& options, bool show_all) {
  const Setup setup = load_setup(options, Purpose::play);
  if (!show_all && setup.rounds() == 1)
    log(Level::warning, cat("in one round the players cannot have each seat equally often, and the "
                            "seat can decide it; try --rounds ",
                            setup.seats()));
  const std::uint64_t seed = options.seed ? *options.seed : std::random_device()();
  const Shard shard = shard_for(options, setup);
  Match match(setup, seed, shard);
  Recorder recorder(match, record_for(options, match));
  if (!options.seed && !show_all && !setup.has_people() && !options.quiet)
    notice(cat("Seed ", seed, '.'));
  return play_rest(match, recorder, options, show_all);
}

}  // namespace

int play_command(const Options& options) { return start(options, true); }
int match_command(const Options& options) { return start(options, false); }

}  // namespace sim
