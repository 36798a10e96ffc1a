#include "sheets/paper.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "event/results.hpp"

namespace sim {
namespace {

bool same_row(const SheetRow& a, const SheetRow& b) {
  const sim_result& one = a.game.result;
  const sim_result& two = b.game.result;
  return a.stage == b.stage && a.round == b.round && one.seats == two.seats &&
         std::equal(one.players, one.players + one.seats, two.players) &&
         std::equal(one.ranks, one.ranks + one.seats, two.ranks);
}

std::uint64_t rounds_at_a_table(const FormatInstance& format) {
  constexpr std::int64_t most = 2000;
  for (std::size_t i = 0; format.has_stages() && i < format.part().params.size(); ++i)
    if (std::string_view(format.part().params[i]->name) == "rounds")
      return std::clamp<std::int64_t>(format.recipe().values[i].integer, 1, most);
  return 1;
}

}  // namespace

void Paper::read(std::string_view text, const std::string& file, bool complete) {
  Sheet sheet = read_sheet(text, file, names, complete);
  for (const Sheet& other : sheets_)
    if (!sheet.rows.empty() && std::equal(sheet.rows.begin(), sheet.rows.end(), other.rows.begin(),
                                          other.rows.end(), same_row))
      log(Level::warning, cat(printable(file), " has the same rows as ", printable(other.file),
                              "; both count, so if one is a copy, leave it out"));
  for (SheetRow& row : sheets_.emplace_back(std::move(sheet)).rows)
    if (row.is_unplayed()) waiting_.emplace(in_order(row.game.players()), &row);
}

void Paper::add_round(const Round& round, const Match& match, bool always) {
  if (waiting_.empty() && !always) return;
  const sim_result& result = round.log().result;
  Entry entry{&match, round.log().stage, 0, {result, events::Ending::played}};
  std::vector<std::uint32_t> on_paper;
  for (std::uint32_t seat = 0; seat < result.seats; ++seat) {
    const std::uint32_t player = entry.game.result.players[seat] =
        match.index_of(result.players[seat]);
    entry.game.counted.push_back(match.setup().format->score(result, seat));
    on_paper.push_back(names.find(match.standings().players[player].name).value_or(UINT32_MAX));
  }
  const auto [row, end] = waiting_.equal_range(in_order(on_paper));
  if (row != end) {
    entry = {nullptr, row->second->stage, row->second->round, entry.game};
    row->second->game.result.seats = 0;
    waiting_.erase(row);
  }
  if (always || entry.source == nullptr) entries_.push_back(entry);
}

void Paper::add_byes(const Match& match) {
  if (match.stages() == nullptr) return;
  for (const sim_table& table : match.stages()->tables()) {
    if (table.count > 1) continue;
    events::Round bye = events::Round::of(std::array{match.index_of(table.players[0])});
    bye.counted = {table.points[0]};
    entries_.push_back({&match, table.stage + 1, 0, bye});
  }
}

// A player's rows in one stage are one bye, which is worth at least a whole table.
void Paper::add_rows(const Sheet& sheet, const std::vector<std::uint32_t>& index,
                     const std::optional<Setup>& scoring) {
  std::map<std::pair<std::int64_t, std::uint32_t>, Entry> byes;
  for (const SheetRow& row : sheet.rows) {
    Entry entry{&sheet, row.stage, row.round, row.game, 0};
    std::vector<std::string> seated;
    for (std::uint32_t& player : std::span(entry.game.result.players, row.game.result.seats))
      seated.push_back(names.all()[std::exchange(player, index[player])]);
    if (seated.empty()) continue;  // a record has filled it
    if (row.is_bye()) {
      const std::int64_t occasion = row.stage > 0 ? std::int64_t{row.stage} : -row.line;
      Entry& bye = byes.try_emplace({occasion, entry.game.players()[0]}, entry).first->second;
      if (++bye.times; row.game.ending != events::Ending::none) bye.game = entry.game;
      continue;
    }
    if (row.is_unplayed())
      unplayed_.push_back(printable(cat(sheet.file, ':', row.line, " (", join(seated, ", "), ')')));
    if (scoring && scoring->board().seats == seated.size())
      events::rank_as_teams(entry.game, scoring->rule->teams());
    entry.times = 1;
    entries_.push_back(entry);
  }
  for (auto& [key, bye] : byes) {
    if (scoring && (bye.stage > 0 || bye.round > 0))
      bye.times = std::max(bye.times, rounds_at_a_table(*scoring->format));
    entries_.push_back(bye);
  }
}

// What names no stage is put after its players' latest tables, unless it goes on at that table.
void Paper::fill_stages(events::Data& data, bool is_staged) const {
  const auto stated = [&](const Entry* entry) {
    return entry->stage == 0 && is_staged ? entry->round : entry->stage;
  };
  std::vector<const Entry*> order;
  order.reserve(entries_.size());
  for (const Entry& entry : entries_) order.push_back(&entry);
  // 0 wraps round, and so comes last.
  std::stable_sort(order.begin(), order.end(),
                   [&](const Entry* a, const Entry* b) { return stated(a) - 1 < stated(b) - 1; });

  std::vector<const Entry*> latest(data.players.size());
  std::vector<std::uint32_t> reached(data.players.size());
  std::vector<std::size_t> table_of(data.players.size());  // in the stage that it has reached
  for (const Entry* entry : order) {
    const std::span<const std::uint32_t> players = entry->game.players();
    const std::vector<events::Round> rounds(entry->times, entry->game);
    std::uint32_t stage = stated(entry);
    if (stage == 0 && !is_staged) {
      data.unstaged.push_back({0, 0, rounds});
      continue;
    }
    const Entry* before = latest[players[0]];
    const bool goes_on = before != nullptr && before->source == entry->source &&
                         in_order(before->game.players()) == in_order(players);
    for (const std::uint32_t player : players)
      if (stated(entry) == 0) stage = std::max(stage, reached[player] + (goes_on ? 0 : 1));
    data.stages.resize(std::max<std::size_t>(data.stages.size(), stage));
    std::vector<events::Table>& tables = data.stages[stage - 1].tables;
    const bool is_known = reached[players[0]] == stage && players.size() > 1 &&
                          tables[table_of[players[0]]].seats_just(players);
    const std::size_t at = is_known ? table_of[players[0]] : tables.size();
    if (!is_known) tables.emplace_back();
    tables[at].rounds.insert(tables[at].rounds.end(), rounds.begin(), rounds.end());
    for (const std::uint32_t player : players) {
      if (is_staged && !is_known && reached[player] == stage &&
          !tables[table_of[player]].seats_just(players))
        log(Level::warning,
            cat(quote(data.players[player].name), " is at two tables in stage ", stage));
      latest[player] = entry, reached[player] = stage, table_of[player] = at;
    }
  }
}

events::Event Paper::as_event(Standings& standings, const std::optional<Setup>& scoring,
                              bool is_staged) {
  std::vector<std::uint32_t> index;
  for (const std::string& name : names.all()) index.push_back(standings.player(name));
  for (const Sheet& sheet : sheets_) add_rows(sheet, index, scoring);

  events::Data data;
  data.is_loose = true;
  data.game = Value::table(
      {{"board", Value::table({{"seats", scoring ? scoring->seats() : int{SIM_MIN_SEATS}}})}});
  for (const Standing& standing : standings.players) data.players.push_back({standing.name});
  std::vector<events::PlayerId>& field =
      data.phases.emplace_back().fields.emplace_back(data.players.size());
  std::iota(field.begin(), field.end(), 0);
  fill_stages(data, is_staged);
  entries_ = {};
  return {std::move(data), [scoring](const Value& /*settings*/) { return scoring; }};
}

}  // namespace sim
