#include "report/gather.hpp"

#include <sys/resource.h>

#include <map>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "match/record_reader.hpp"
#include "report/sheet.hpp"

namespace sim {
namespace {

namespace fs = std::filesystem;
constexpr std::size_t max_sheet_mib = 16;

// The records of one match, by shard.
using Shards = std::map<std::uint64_t, std::unique_ptr<RecordReader>>;

bool is_record(const fs::path& path) {
  const std::string extension = fold(path.extension().string());
  if (extension == ".csv" || extension == ".tsv") return false;
  std::error_code ignored;
  return extension == ".jsonl" || !fs::is_regular_file(path, ignored) ||
         head_of(path).starts_with('{');
}

PointsTable points_of(const Setup& setup) {
  const auto earned = [&](std::uint8_t own_rank, std::uint8_t second_rank) {
    sim_result result{setup.board().seats, {0, 1, 2, 3, 4, 5, 6, 7}, {own_rank, second_rank}};
    std::fill(result.ranks + 2, result.ranks + result.seats, 3);
    return setup.format->score(result, 0);
  };
  return {earned(1, 2), earned(1, 1), earned(2, 1)};
}

// A slip of the pen would make two players of one.
void warn_of_lookalikes(const Standings& standings) {
  std::map<std::string, std::string> seen;
  for (const Standing& standing : standings.players)
    if (const auto [first, added] = seen.emplace(bare_word(standing.name), standing.name); !added)
      log(Level::warning, cat(quote(first->second), " and ", quote(standing.name),
                              " count as two players; if they are one, spell the name alike"));
}

class Gatherer {
 public:
  Gatherer(const std::vector<std::string>& files, const std::string& encoding,
           const SetupMaker& make_setup)
      : files_(files), encoding_(encoding), make_setup_(make_setup) {}

  Report run() {
    // All the shards of a match are open at once.
    if (rlimit open_files{}; getrlimit(RLIMIT_NOFILE, &open_files) == 0) {
      open_files.rlim_cur = open_files.rlim_max;
      setrlimit(RLIMIT_NOFILE, &open_files);
    }
    std::vector<std::string> sheets;
    std::set<fs::path> seen;
    for (const std::string& file : files_) {
      std::error_code missing;
      const bool repeated = !seen.insert(fs::canonical(file, missing)).second && !missing;
      if (is_record(file))
        add_record(file, repeated);
      else if (repeated)
        throw BadInput(printable(file) + ": is given twice");
      else
        sheets.push_back(file);
    }
    for (const auto& [key, shards] : split_matches_) count(shards);
    for (const std::string& sheet : sheets)
      read_sheet(read_text(sheet, max_sheet_mib, encoding_), sheet, points_.value_or(PointsTable{}),
                 *report_.standings);

    if (matches_ != 1 || !sheets.empty()) {
      warn_of_lookalikes(*report_.standings);
      report_.title = "Results";
      report_.setup.reset();
      report_.standings->seed.reset();
      report_.standings->give_verdict("");
      report_.standings->place_by_points();
    }
    return std::move(report_);
  }

 private:
  void add_record(const std::string& file, bool repeated) {
    auto reader = std::make_unique<RecordReader>(file, make_setup_);
    if (!points_) points_ = points_of(reader->setup());
    const Shard shard = reader->header().shard;
    const std::string key = reader->header().identity();
    if (shard.count > 1) {
      auto& slot = split_matches_[key][shard.index];
      if (slot)
        throw BadInput(cat(reader->name(), ": shard ", shard.index, '/', shard.count,
                           " is repeated; it is also in ", slot->name()));
      slot = std::move(reader);
      return;
    }
    if (repeated) throw BadInput(reader->name() + ": is given twice");
    if (const auto [first, added] = whole_matches_.emplace(key, reader->name()); !added)
      log(Level::warning, cat(reader->name(), " has the seed and settings of ", first->second,
                              "; if it is a copy, its rounds count twice"));
    Shards whole;
    whole[1] = std::move(reader);
    count(whole);
  }

  static void require_all(const Shards& shards) {
    const RecordReader& any = *shards.begin()->second;
    const std::uint64_t count = any.header().shard.count;
    std::vector<std::string> missing;
    for (std::uint64_t index = 1; index <= count; ++index)
      if (!shards.contains(index)) missing.push_back(cat(index, '/', count));
    if (missing.empty()) return;
    throw BadInput(cat(
        any.name(), ": ", missing.size() == 1 ? "shard " : "shards ", listed(missing, "and"),
        " of this match ", missing.size() == 1 ? "is" : "are",
        " missing; all its shards have the seed ", any.header().seed, " and the same settings"));
  }

  // Takes the shards' rounds in turn, which is the order of the unsplit match.
  void count(const Shards& shards) {
    require_all(shards);
    const RecordReader& first = *shards.begin()->second;
    const Setup& setup = first.setup();
    Match match(setup, first.header().seed, {}, report_.standings);
    std::vector<RecordReader*> open;
    for (const auto& entry : shards) open.push_back(entry.second.get());
    for (std::size_t turn = 0; !open.empty(); turn = turn < open.size() ? turn : 0) {
      RecordReader& reader = *open[turn];
      if (!reader.feed(match)) {
        open.erase(open.begin() + static_cast<std::ptrdiff_t>(turn));
        continue;
      }
      if (report_.boards.size() < Report::max_boards)
        report_.boards.push_back(
            {cat("Round ", reader.round().log().number), Scene(reader.round())});
      ++turn;
    }

    for (const auto& [index, reader] : shards)
      if (const std::uint64_t due = reader->header().shard.share_of(setup.rounds());
          reader->rounds_read() < due && !match.over()) {
        report_.standings->finished = false;
        log(Level::warning,
            cat(reader->name(), ": is unfinished, with ", grouped(reader->rounds_read()), " of ",
                counted(due, "round"), "; `sim resume` plays the rest"));
      }
    if (++matches_ > 1) return;
    match.conclude();
    report_.title = setup.name;
    report_.setup = setup;
  }

  const std::vector<std::string>& files_;
  const std::string& encoding_;
  const SetupMaker& make_setup_;
  Report report_;
  std::map<std::string, Shards> split_matches_;
  std::map<std::string, std::string> whole_matches_;  // the first file with each identity
  std::optional<PointsTable> points_;                 // of the first record, for the sheets
  int matches_ = 0;
};

}  // namespace

Report gather(const std::vector<std::string>& files, const std::string& encoding,
              const SetupMaker& make_setup) {
  return Gatherer(files, encoding, make_setup).run();
}

}  // namespace sim
