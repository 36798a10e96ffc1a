// Random events in which people join, leave and correct results.
#include "config/events.hpp"

#include <map>
#include <set>

#include "base/text.hpp"
#include "config/layers.hpp"
#include "event/attendance.hpp"
#include "event/file.hpp"
#include "event/pairing.hpp"
#include "event/places.hpp"
#include "event/results.hpp"
#include "report/gather.hpp"
#include "support/catch.hpp"
#include "support/setups.hpp"

namespace sim::test {
namespace {

using events::Ending;
using events::Event;
using events::PlayerId;

Event event_from(const std::string& toml, int players, std::uint64_t seed) {
  Problems problems;
  Layers layers(catalog(), problems);
  layers.add_text(toml, "event.toml");
  std::vector<std::string> names(players);
  for (int player = 0; player < players; ++player) names[player] = cat("Pupil ", player + 1);
  Event event = new_event(layers.merged(), names, catalog());
  event.data.seed = seed;
  return event;
}

// Reading sorts the keys.
std::string sorted(const std::string& json) {
  return to_json(parse_json(json, events::max_file_values));
}
std::string state_of(const Event& event) { return sorted(to_json(stored_form(event.data))); }

// The ranks of each played round, by its stage, its number at the table and its players.
using Played = std::map<std::tuple<std::size_t, std::size_t, std::set<PlayerId>>, std::string>;

std::string ranks_of(const events::Round& round) {
  std::string ranks;
  for (std::size_t seat = 0; seat < round.result.seats; ++seat)
    ranks += cat(round.players()[seat], ':', int{round.result.ranks[seat]}, ' ');
  return ranks;
}

Played played_in(const events::Data& data) {
  Played played;
  for (std::size_t stage = 0; stage < data.stages.size(); ++stage)
    for (const events::Table& table : data.stages[stage].tables)
      for (std::size_t round = 0; round < table.rounds.size(); ++round)
        if (table.rounds[round].ending == Ending::played)
          played[{stage, round, {table.players().begin(), table.players().end()}}] =
              ranks_of(table.rounds[round]);
  return played;
}

class SchoolDay {
 public:
  Event event;

  SchoolDay(const std::string& toml, int players, std::uint64_t seed)
      : event(event_from(toml, players, seed)), random_(seed), states_{{state_of(event), {}}} {}

  void step(bool has_mishaps) {
    const std::size_t changes = event.history.items.size();
    try {
      if (!has_mishaps || random_.below(3) > 0)
        go_on();
      else
        mishap();
    } catch (const events::Refusal&) {
      REQUIRE(event.history.items.size() == changes);
    }
    if (event.history.items.size() > changes) states_.emplace_back(state_of(event), played_);
    check();
  }

 private:
  std::size_t pick(std::size_t count) { return random_.below(static_cast<int>(count)); }
  PlayerId somebody() { return pick(event.data.players.size()); }

  void go_on() {
    for (std::size_t stage = 0; stage < event.data.stages.size(); ++stage)
      for (std::size_t table = 0; table < event.data.stages[stage].tables.size(); ++table)
        if (!event.data.stages[stage].tables[table].is_finished()) return enter(stage, table);
    try {
      pair_next(event, false);
    } catch (const events::Refusal& refusal) {
      if (refusal.note.kind != "nobodyToPair") throw;
      events::join(event, refusal.note.words["names"].items.at(0).text);
    }
  }

  void mishap() {
    const PlayerId player = somebody();
    switch (random_.below(9)) {
      case 0: return come_or_go(player, [&] { miss_stage(event, player); });
      case 1: return come_or_go(player, [&] { leave(event, player); });
      case 2: return come_or_go(player, [&] { events::join(event, event.name(player)); });
      case 3:
        return come_or_go(event.data.players.size(),
                          [&] { events::join(event, cat("Newcomer ", ++newcomers_)); });
      case 4: return come_or_go(player, [&] { keep_apart(event, player, somebody()); });
      case 5:
        return come_or_go(player, [&] { rename(event, player, cat("Renamed ", ++newcomers_)); });
      case 6:
        event.undo();
        states_.pop_back();
        played_ = states_.back().second;
        return;
      default:
        if (event.data.stages.empty()) return;
        const std::size_t stage = pick(event.data.stages.size());
        const std::vector<events::Table>& tables = event.data.stages[stage].tables;
        if (tables.empty()) return;
        if (const std::size_t table = pick(tables.size()); !tables[table].is_bye())
          enter(stage, table);
    }
  }

  // Every full table that the player is not at must stay as it is.
  void come_or_go(PlayerId player, const std::function<void()>& change) {
    const events::Stage before =
        event.data.stages.empty() ? events::Stage() : event.data.stages.back();
    change();
    for (const events::Table& old : before.tables) {
      if (old.players().size() < event.data.seats() || events::has(old.players(), player)) continue;
      const events::Stage& now = event.data.stages.back();
      const events::Table& table = now.tables.at(now.table_of(old.players()[0]));
      REQUIRE(table.desk == old.desk);
      REQUIRE(ranks_of(table.rounds[0]) == ranks_of(old.rounds[0]));
    }
  }

  void enter(std::size_t stage, std::size_t index) {
    const events::Table table = event.data.stages[stage].tables[index];
    std::vector<events::Entry> entries;
    Played played = played_;
    for (std::size_t number = 0; number < table.rounds.size(); ++number) {
      events::Round round = table.rounds[number];
      round.ending = random_.below(8) == 0 ? Ending::walkover : Ending::played;
      std::fill_n(round.result.ranks, round.result.seats, 2);
      if (round.ending == Ending::played && random_.below(6) == 0)
        std::fill_n(round.result.ranks, round.result.seats, 1);
      else if (round.ending == Ending::played || random_.below(3) > 0)
        round.result.ranks[pick(round.result.seats)] = 1;
      rank_as_teams(round, event.setup().rule->teams());
      const Played::key_type key{stage, number, {table.players().begin(), table.players().end()}};
      if (round.ending == Ending::played)
        played[key] = ranks_of(round);
      else
        played.erase(key);
      entries.push_back({stage, index, number, round});
    }
    enter_results(event, entries);
    played_ = played;
  }

  void check() const {
    REQUIRE(state_of(event) == states_.back().first);
    REQUIRE(played_in(event.data) == played_);
    for (const events::Stage& stage : event.data.stages) {
      std::multiset<PlayerId> seated;
      for (const events::Table& table : stage.tables)
        seated.insert(table.players().begin(), table.players().end());
      REQUIRE(std::adjacent_find(seated.begin(), seated.end()) == seated.end());
    }
    const Event opened = events::read_event(text_of(event), event.setup_for);
    REQUIRE(sorted(text_of(opened)) == sorted(text_of(event)));
    const Report report = report_of(opened);
    REQUIRE(to_json(describe(report)) == to_json(describe(report_of(event))));
    REQUIRE(report.standings->rounds == played_.size());
  }

  Random random_;
  int newcomers_ = 0;
  Played played_;
  std::vector<std::pair<std::string, Played>> states_;  // after each change that stands
};

TEST_CASE("An event survives a day of absences, newcomers, corrections and undo", "[formats]") {
  const std::string toml = GENERATE(
      "match = { plugin = 'swiss', stages = 3 }", "match = { plugin = 'round-robin', rounds = 1 }",
      "match.plugin = 'knockout'", "match = { plugin = 'double-elimination', rounds = 1 }",
      "extends = 'four-colour'", "extends = 'partners'",
      "phases = [{ plugin = 'round-robin', groups = 2 }, { plugin = 'knockout', top = 2 }]",
      "phases = [{ plugin = 'swiss', stages = 2 }, { plugin = 'double-elimination', top = 3 }]");
  for (const int seed : {1, 18}) {
    INFO(toml << ", seed " << seed);
    SchoolDay day(toml, 4 + seed % 7, seed);
    for (int step = 0; step < 40; ++step) day.step(true);
    int steps = 0;
    for (; steps < 200 && !is_over(day.event); ++steps) day.step(false);
    CHECK(steps < 200);
  }
}

}  // namespace
}  // namespace sim::test
