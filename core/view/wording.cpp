#include "view/wording.hpp"

#include <cmath>

#include "base/text.hpp"

namespace sim {
namespace {

std::string signed_elo(double value) {
  const long rounded = std::lround(value);
  return cat(rounded > 0 ? "+" : "", rounded);
}

std::string elo_interval(const Elo& elo) {
  return cat(signed_elo(std::floor(elo.low)), " to ", signed_elo(std::ceil(elo.high)));
}

}  // namespace

std::string tally_of(const Results& results) {
  return cat(results.wins, '-', results.draws, '-', results.losses);
}

std::vector<std::vector<std::string>> standings_table(const Standings& standings) {
  std::vector<std::vector<std::string>> rows{
      {"#", "Player", "Points", "Wins", "Draws", "Losses", "Forfeits"}};
  for (int seat = 1; seat <= standings.seats; ++seat) rows[0].push_back(cat("Seat ", seat));
  if (standings.seats == 2) rows[0].insert(rows[0].end(), {"Elo", "95% interval"});
  for (const Standing* standing : standings.in_order()) {
    const Results& results = standing->results;
    std::vector<std::string> row{
        cat(standing->place), printable(standing->name), cat(standing->points),  cat(results.wins),
        cat(results.draws),   cat(results.losses),       cat(standing->forfeits)};
    for (int seat = 0; seat < standings.seats; ++seat)
      row.push_back(tally_of(standing->by_seat[seat]));
    const std::optional<Elo> elo = standings.elo(*standing);
    if (standings.seats == 2)
      row.insert(row.end(), {elo ? signed_elo(elo->rating) : "-", elo ? elo_interval(*elo) : "-"});
    rows.push_back(std::move(row));
  }
  return rows;
}

std::vector<std::string> standings_summary(const Standings& standings) {
  std::string facts = counted(standings.rounds, "round");
  if (standings.known_games() > 0) {
    facts += standings.distinct_games() == Standings::max_distinct ? ", at least " : ", ";
    facts += counted(standings.distinct_games(), "distinct game");
  }
  if (standings.seed) facts += cat(", seed ", *standings.seed);
  std::vector<std::string> seat_wins;
  seat_wins.reserve(standings.seats);
  for (int seat = 0; seat < standings.seats; ++seat)
    seat_wins.push_back(cat("seat ", seat + 1, " won ", grouped(standings.seat_wins[seat])));

  std::vector<std::string> lines{
      cat(facts, seat_wins.empty() ? "" : "; ", join(seat_wins, ", "), '.')};
  const std::vector<std::string> winners = standings.winners();
  if (!standings.no_verdict.empty())
    lines.push_back("No verdict: " + standings.no_verdict);
  else if (!standings.verdict.empty())
    lines.push_back(standings.verdict);
  else if (!winners.empty())
    lines.push_back(cat(!standings.finished   ? "Unfinished; ahead so far: "
                        : winners.size() == 1 ? "Winner: "
                                              : "A tie: ",
                        printable(listed(winners, "and")), '.'));
  return lines;
}

std::vector<std::string> standings_cautions(const Standings& standings) {
  std::vector<std::string> lines;
  for (const Standing& standing : standings.players)
    if (standing.forfeits > 0)
      lines.push_back(cat(printable(standing.name), " forfeited ",
                          counted(standing.forfeits, "round"), ", first in ",
                          standing.first_forfeit));
  const std::uint64_t distinct = standings.distinct_games();
  if (standings.known_games() >= 4 && distinct < Standings::max_distinct &&
      2 * distinct <= standings.known_games())
    lines.push_back(cat(
        "only ", counted(distinct, "distinct game"), " in ",
        counted(standings.known_games(), "round"),
        ": repeats make the figures look surer than they are; try --set match.random_opening=2"));
  return lines;
}

}  // namespace sim
