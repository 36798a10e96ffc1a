#include "report/gather.hpp"

#include <map>
#include <set>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/paper.hpp"
#include "report/records.hpp"

namespace sim {
namespace {

namespace fs = std::filesystem;

bool is_record(const fs::path& path) {
  const std::string extension = fold(path.extension().string());
  if (extension == ".csv" || extension == ".tsv") return false;
  std::error_code ignored;
  return extension == ".jsonl" || !fs::is_regular_file(path, ignored) ||
         head_of(path).starts_with('{');
}

// A slip of the pen would make two players of one.
void warn_of_lookalikes(const Standings& standings) {
  std::map<std::string, std::string> seen;
  for (const Standing& standing : standings.players)
    if (const auto [first, added] =
            seen.emplace(bare_word(without_accents(standing.name)), standing.name);
        !added)
      log(Level::warning, cat(quote(first->second), " and ", quote(standing.name),
                              " count as two players; if they are one, spell the name alike"));
}

class Gatherer {
 public:
  explicit Gatherer(const Sources& sources) : sources_(sources) {}

  Report run() {
    open_files();
    records_.count(report_.standings,
                   [&](const Round& round, const Match& match) { take(round, match); });
    for (const std::string& name : paper_.names.all()) standings_.player(name);
    std::vector<std::string> players;
    players.reserve(standings_.players.size());
    for (const Standing& standing : standings_.players) players.push_back(standing.name);
    if (sources_.event) report_.setup = sources_.event(players);

    std::list<Match>& matches = records_.matches();
    if (matches.size() == 1 && paper_.sheets.empty() &&
        matches.front().setup().players.size() == players.size() && !sources_.to_pair)
      conclude_match(matches.front());
    else
      conclude_event();
    return std::move(report_);
  }

 private:
  void open_files() {
    if (sources_.names) paper_.names = *sources_.names;
    for (const std::string& name : paper_.names.all()) standings_.player(name);
    std::set<fs::path> seen;
    for (const std::string& file : sources_.files) {
      std::error_code missing;
      const bool repeated = !seen.insert(fs::canonical(file, missing)).second && !missing;
      if (is_record(file))
        records_.open(file, repeated, sources_.recorded);
      else if (repeated)
        throw BadInput(printable(file) + ": is given twice");
      else
        paper_.read(file, sources_.encoding, sources_.names.has_value());
    }
    records_.each_setup([&](const std::string& file, const Setup& setup) {
      try {
        for (const Player& player : setup.players)
          if (sources_.names) sources_.names->require(player.name);
      } catch (const BadInput& error) {
        throw BadInput(cat(file, ":1:1: ", error.what()));
      }
    });
  }

  void take(const Round& round, const Match& match) {
    paper_.add_round(round, match, sources_.to_pair);
    if (report_.boards.size() == Report::max_boards) return;
    const RoundLog& log = round.log();
    Report::Board& board = report_.boards.emplace_back(
        Report::Board{cat("Round ", log.number, log.stage > 0 ? cat(", stage ", log.stage) : ""),
                      Scene(round),
                      {}});
    for (const std::uint32_t player : std::span(log.result.players, log.result.seats))
      board.players.push_back(match.index_of(player));
  }

  void conclude_match(Match& match) {
    match.conclude(report_.setup && !report_.setup->tiebreaks.empty() ? report_.setup->tiebreaks
                                                                      : match.setup().tiebreaks);
    report_.setup = match.setup();
    report_.title = match.setup().name;
  }

  void conclude_event() {
    const Setup* scoring = report_.setup ? &*report_.setup : records_.first_setup();
    for (const Match& match : records_.matches())
      if (sources_.to_pair) paper_.add_byes(match);
    paper_.count(standings_, scoring);
    report_.unplayed = paper_.unplayed();
    if (!sources_.names) warn_of_lookalikes(standings_);
    standings_.gauge = {};
    standings_.finished = standings_.finished && report_.unplayed.empty();
    standings_.settle(report_.setup ? report_.setup->tiebreaks : std::vector<std::string>{});

    const bool is_staged = report_.setup && report_.setup->format->has_stages();
    report_.stages = paper_.stages(standings_, is_staged);
    standings_.tables = report_.stages.tables();
    if (!is_staged || (standings_.tables.empty() && !sources_.to_pair)) return;
    const FormatInstance& format = *report_.setup->format;
    standings_.has_bracket = format.has_bracket();
    standings_.finished =
        standings_.finished && !sources_.to_pair && report_.stages.next(format, 0).empty();
    std::vector<std::uint32_t> places;
    places.reserve(standings_.players.size());
    for (const Standing& standing : standings_.players) places.push_back(standing.place);
    report_.stages.rank(format, places);
    for (std::size_t player = 0; player < places.size(); ++player)
      standings_.players[player].place = places[player];
  }

  const Sources& sources_;
  Report report_;
  Standings& standings_ = *report_.standings;
  Records records_;
  Paper paper_;
};

}  // namespace

Report gather(const Sources& sources) { return Gatherer(sources).run(); }

std::string rows_in_words(std::vector<std::string> rows) {
  constexpr std::size_t most = 20;
  if (const std::size_t count = rows.size(); count > most) {
    rows.resize(most);
    rows.push_back(cat(count - most, " more"));
  }
  return listed(rows, "and");
}

}  // namespace sim
