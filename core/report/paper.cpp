#include "report/paper.hpp"

#include <algorithm>
#include <set>

#include "base/files.hpp"
#include "base/text.hpp"

namespace sim {
namespace {

constexpr std::size_t max_sheet_mib = 16;

std::vector<std::uint32_t> players_of(const sim_result& result) {
  return {result.players, result.players + result.seats};
}

bool same_row(const SheetRow& a, const SheetRow& b) {
  return a.stage == b.stage && a.round == b.round && players_of(a.result) == players_of(b.result) &&
         std::equal(a.result.ranks, a.result.ranks + SIM_MAX_SEATS, b.result.ranks);
}

// The format need not know these players, so it is given its own first ones.
std::vector<double> points_of(sim_result result, const Setup* scoring) {
  std::vector<double> points(result.seats);
  for (std::uint32_t seat = 0; scoring != nullptr && seat < result.seats; ++seat)
    result.players[seat] = seat % scoring->players.size();
  for (std::uint32_t seat = 0; seat < result.seats; ++seat)
    points[seat] = scoring != nullptr ? scoring->format->score(result, seat)
                   : outcome(result.ranks, static_cast<int>(result.seats),
                             static_cast<int>(seat)) == Outcome::win
                       ? 1
                       : 0;
  return points;
}

std::uint64_t rounds_at_a_table(const FormatInstance& format) {
  for (std::size_t i = 0; format.has_stages() && i < format.part().params.size(); ++i)
    if (std::string_view(format.part().params[i]->name) == "rounds")
      return std::max<std::int64_t>(1, format.recipe().values[i].integer);
  return 1;
}

}  // namespace

void Paper::read(const std::string& file, const std::string& encoding, bool complete) {
  Sheet sheet = read_sheet(read_text(file, max_sheet_mib, encoding), file, names, complete);
  for (const Sheet& other : sheets)
    if (!sheet.rows.empty() && std::equal(sheet.rows.begin(), sheet.rows.end(), other.rows.begin(),
                                          other.rows.end(), same_row))
      log(Level::warning, cat(printable(file), " has the same rows as ", printable(other.file),
                              "; both count, so if one is a copy, leave it out"));
  for (SheetRow& row : sheets.emplace_back(std::move(sheet)).rows)
    if (row.is_unplayed()) waiting_.emplace(in_order(players_of(row.result)), &row);
}

void Paper::add_round(const Round& round, const Match& match, bool always) {
  if (waiting_.empty() && !always) return;
  const sim_result& result = round.log().result;
  Entry entry{&match, round.log().stage, 0, {}, {}, 1};
  std::vector<std::uint32_t> on_paper;
  for (std::uint32_t seat = 0; seat < result.seats; ++seat) {
    entry.players.push_back(match.index_of(result.players[seat]));
    entry.points.push_back(match.setup().format->score(result, seat));
    on_paper.push_back(names.find(round.player(static_cast<int>(seat)).name).value_or(UINT32_MAX));
  }
  const auto [row, end] = waiting_.equal_range(in_order(on_paper));
  if (row != end) {
    entry = {nullptr, row->second->stage, row->second->round, entry.players, entry.points, 1};
    row->second->result.seats = 0;
    waiting_.erase(row);
  }
  if (always || entry.source == nullptr) entries_.push_back(entry);
}

void Paper::add_byes(const Match& match) {
  for (const sim_table& table :
       match.stages() != nullptr ? match.stages()->tables() : std::vector<sim_table>{})
    if (table.count == 1)
      entries_.push_back({&match,
                          table.stage + 1,
                          0,
                          {match.index_of(table.players[0])},
                          {table.points[0]},
                          table.rounds});
}

void Paper::count(Standings& standings, const Setup* scoring) {
  std::vector<std::uint32_t> index;
  for (const std::string& name : names.all()) index.push_back(standings.player(name));
  for (const Sheet& sheet : sheets) {
    for (const SheetRow& row : sheet.rows) {
      if (row.result.seats < SIM_MIN_SEATS) continue;
      sim_result result = row.result;
      std::vector<std::string> seated;
      for (std::uint32_t& player : std::span(result.players, result.seats))
        seated.push_back(names.all()[std::exchange(player, index[player])]);
      const bool played = !row.is_unplayed();
      const std::vector<double> points =
          played ? points_of(result, scoring) : std::vector<double>(result.seats);
      if (played)
        standings.add(result, points,
                      scoring != nullptr && scoring->board().seats == result.seats
                          ? scoring->rule->teams()
                          : Teams());
      else
        unplayed_.push_back(
            printable(cat(sheet.file, ':', row.line, " (", join(seated, ", "), ')')));
      entries_.push_back(
          {&sheet, row.stage, row.round, players_of(result), points, played ? 1U : 0U});
    }
    count_byes(sheet, standings, scoring, index);
  }
  standings.unplayed = unplayed_.size();
}

// A player's rows in one stage are one bye, which is worth at least a whole table.
void Paper::count_byes(const Sheet& sheet, Standings& standings, const Setup* scoring,
                       const std::vector<std::uint32_t>& index) {
  std::map<std::pair<std::int64_t, std::uint32_t>, Entry> byes;
  for (const SheetRow& row : sheet.rows)
    if (row.is_bye()) {
      const std::uint32_t player = index[row.result.players[0]];
      const std::int64_t occasion = row.stage > 0 ? std::int64_t{row.stage} : -row.line;
      ++byes.try_emplace({occasion, player}, Entry{&sheet, row.stage, row.round, {player}, {}, 0})
            .first->second.rounds;
    }
  for (auto& [key, bye] : byes) {
    if (scoring != nullptr && (bye.stage > 0 || bye.round > 0))
      bye.rounds = std::max(bye.rounds, rounds_at_a_table(*scoring->format));
    bye.points = {static_cast<double>(bye.rounds) *
                  (scoring != nullptr ? points_for_a_win(*scoring->format) : 1)};
    standings.add_bye(bye.players[0], bye.rounds, bye.points[0]);
    entries_.push_back(bye);
  }
}

// What names no stage is put after its players' latest tables, unless it goes on at that table.
Stages Paper::stages(const Standings& standings, bool is_staged) const {
  Stages stages(standings.players.size());
  std::vector<const Entry*> latest(standings.players.size());
  std::vector<std::uint32_t> reached(standings.players.size());
  std::set<std::pair<std::uint32_t, std::uint32_t>> seated;
  const auto stated = [&](const Entry& entry) {
    return entry.stage == 0 && is_staged ? entry.round : entry.stage;
  };
  std::vector<const Entry*> order;
  for (const Entry& entry : entries_)
    if (stated(entry) > 0 || is_staged) order.push_back(&entry);
  // 0 wraps round, and so comes last.
  std::stable_sort(order.begin(), order.end(),
                   [&](const Entry* a, const Entry* b) { return stated(*a) - 1 < stated(*b) - 1; });
  for (const Entry* entry : order) {
    std::uint32_t stage = stated(*entry);
    const Entry* before = latest[entry->players[0]];
    const bool goes_on = before != nullptr && before->source == entry->source &&
                         in_order(before->players) == in_order(entry->players);
    for (const std::uint32_t player : entry->players)
      if (stated(*entry) == 0) stage = std::max(stage, reached[player] + (goes_on ? 0 : 1));
    const std::size_t tables = stages.tables().size();
    stages.add(stage - 1, entry->players, entry->points, entry->rounds);
    for (const std::uint32_t player : entry->players) {
      latest[player] = entry, reached[player] = stage;
      if (is_staged && stages.tables().size() > tables && !seated.emplace(stage, player).second)
        log(Level::warning,
            cat(quote(standings.players[player].name), " is at two tables in stage ", stage));
    }
  }
  return stages;
}

}  // namespace sim
