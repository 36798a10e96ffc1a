#include "web/bridge/page_match.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace sim {

PageMatch::PageMatch(Setup setup, Header header)
    : setup_(std::move(setup)), header_(std::move(header)) {
  round().start(header_.shard.round(0));
}

PageMatch::PageMatch(RecordReader& reader) : PageMatch(reader.setup(), reader.header()) {
  while (reader.next()) {
    if (reader.rounds_read() > max_rounds)
      reader.refuse(
          cat("the page opens at most ", grouped(max_rounds), " rounds; use `sim replay`"));
    if (round().over()) earlier_.push_back(current_line());
    round().restore(reader.round().log());
  }
}

std::string PageMatch::current_line() const {
  std::string line;
  lines_.write(owned_.log, line);
  return line;
}

std::vector<std::string> PageMatch::finished_lines() const {
  std::vector<std::string> lines = earlier_;
  if (round().over()) lines.push_back(current_line());
  return lines;
}

Standings PageMatch::standings() const {
  Standings standings;
  Tally tally(setup_, standings);
  RoundLog log;
  for (const std::string& line : finished_lines()) {
    lines_.read(trim(line), log);
    tally.add(log);
  }
  tally.conclude(header_.seed);
  standings.finished = tally.cut_short() || standings.rounds == setup_.rounds();
  return standings;
}

std::string PageMatch::record() const { return header_.line() + join(finished_lines(), ""); }

std::string PageMatch::partial() const { return round().over() ? "" : current_line(); }

void PageMatch::next_round() {
  if (!round().over() || standings().finished) return;
  earlier_.push_back(current_line());
  round().start(header_.shard.round(earlier_.size()));
}

void PageMatch::take_up(std::string_view partial) {
  if (partial.empty()) return;
  RoundLog log;
  lines_.read(trim(partial), log);
  next_round();
  if (log.number == owned_.log.number) round().restore(log);
}

std::uint32_t PageMatch::revisit(std::size_t index, std::uint32_t moves,
                                 const std::function<void(const Round&)>& visit) const {
  const std::vector<std::string> lines = finished_lines();
  if (index >= lines.size()) throw BadInput("the record has no finished round");
  RoundLog log;
  lines_.read(trim(lines[index]), log);
  const std::uint32_t total = log.move_count;
  OwnedRound past(setup_, header_.seed);
  past.round.start(log.number);
  log.cut_to(std::clamp(moves, std::min(past.round.opening_length(), total), total));
  past.round.restore(log);
  visit(past.round);
  return total;
}

}  // namespace sim
