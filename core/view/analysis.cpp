#include "view/analysis.hpp"

#include <algorithm>
#include <cmath>

#include <sim/words.hpp>

#include "base/text.hpp"
#include "match/elo.hpp"

namespace sim {
namespace {

double rounded(double value) { return std::round(value * 1e4) / 1e4; }

Value interval(const Share& share) {
  return Value::list(std::array{rounded(share.low), rounded(share.high)});
}

Value described(const Sample& level) {
  Value wins = Value::list();
  Value intervals = Value::list();
  for (std::size_t seat = 0; seat < level.seat_wins.size(); ++seat) {
    wins.items.emplace_back(rounded(level.wins(seat).value));
    intervals.items.push_back(interval(level.wins(seat)));
  }
  return Value::table({{"players", level.players},
                       {"strategy", level.strategy},
                       {"rounds", level.rounds},
                       {"seat_wins", wins},
                       {"seat_intervals", intervals},
                       {"draws", rounded(level.drawn().value)},
                       {"draws_interval", interval(level.drawn())},
                       {"lines", Value::table({{"mean", std::round(level.mean_lines() * 100) / 100},
                                               {"min", level.by_lines.begin()->first},
                                               {"max", level.by_lines.rbegin()->first}})}});
}

int firsts_in(const sim_result& result, const Teams& teams) {
  return teams.count(static_cast<int>(result.seats),
                     [&](int seat) { return result.ranks[seat] == 1; });
}

}  // namespace

// Wilson's interval.
Share Share::of(double count, std::uint64_t total) {
  constexpr double z = z_95;
  const auto n = static_cast<double>(total);
  const double middle = (count + z * z / 2) / (n + z * z);
  const double reach = z * std::sqrt(count * (n - count) / n + z * z / 4) / (n + z * z);
  return {count / n, std::max(0.0, middle - reach), std::min(1.0, middle + reach)};
}

std::string Share::text() const {
  constexpr double slack = 1e-6;  // so that an end at exactly 0 or 100 stays there
  return cat(std::lround(100 * value), "% (", std::lround(std::floor(100 * low + slack)), '-',
             std::lround(std::ceil(100 * high - slack)), ')');
}

void Sample::add(const RoundLog& log, const Teams& teams) {
  const sim_result& result = log.result;
  ++rounds;
  seat_wins.resize(result.seats);
  const bool drawn = firsts_in(result, teams) > 1;
  draws += drawn ? 1 : 0;
  for (std::uint32_t seat = 0; seat < result.seats && !drawn; ++seat)
    seat_wins[seat] += result.ranks[seat] == 1 ? 1 : 0;
  ++by_lines[static_cast<int>(log.move_count -
                              std::count_if(log.moves().begin(), log.moves().end(), is_action))];
}

double Sample::mean_lines() const {
  double sum = 0;
  for (const auto& [lines, count] : by_lines) sum += lines * static_cast<double>(count);
  return sum / static_cast<double>(rounds);
}

void Skill::add(const RoundLog& log, const Teams& teams) {
  ++rounds;
  for (std::uint32_t seat = 0; seat < log.result.seats; ++seat)
    if (log.result.players[seat] == 0 && log.result.ranks[seat] == 1)
      score += 1.0 / firsts_in(log.result, teams);
}

Value Analysis::describe() const {
  Value best;
  if (solved)
    best = Value::table(
        {{"value", std::array{"loss", "draw", "win"}[static_cast<int>(solved->value) + 1]},
         {"length", solved->length ? Value(*solved->length) : Value()}});
  Value list = Value::list();
  for (const Sample& level : levels) list.items.push_back(described(level));
  std::vector<std::string> all = warnings;
  Value flaw_kinds = Value::list();
  for (const Flaw& flaw : flaws())
    all.push_back(flaw.words), flaw_kinds.items.emplace_back(flaw.kind);
  const bool tried = skill.rounds > 0;
  return Value::table(
      {{"name", name},
       {"rules", rules},
       {"seed", seed},
       {"solved", best},
       {"levels", list},
       {"skill", tried ? Value(rounded(skill.share().value)) : Value()},
       {"skill_interval", tried ? interval(skill.share()) : Value()},
       {"skill_rounds", skill.rounds},
       {"warnings", Value::list(all)},
       {"flaws", flaw_kinds},
       {"judged_by", telling_level() != nullptr ? Value(telling_level()->players) : Value()},
       {"grade", grade()},
       {"verdict", verdict()}});
}

std::string Analysis::best_play() const {
  const auto [kind, seat] = under_best_play();
  if (kind == "unknown") return "Best play is beyond the time allowed.";
  if (kind == "draw") return "With best play it is a draw.";
  const std::string length = solved->length ? " in " + counted(*solved->length, "move") : "";
  return cat("With best play, ", kind == "teamWins" ? "the team of " : "", "seat ", seat + 1,
             kind == "cannotForce" ? " cannot force a win" : " wins" + length,
             sides() > 2 ? " against all the others together." : ".");
}

std::vector<std::vector<std::string>> Analysis::table() const {
  std::vector<std::vector<std::string>> rows{{"Players", "Rounds"}};
  for (int seat = 1; seat <= seats; ++seat) rows[0].push_back(cat("Seat ", seat, " wins"));
  rows[0].insert(rows[0].end(), {"Draws", "Lines"});
  for (const Sample& level : levels) {
    std::vector<std::string>& row =
        rows.emplace_back(std::vector{level.players, grouped(level.rounds)});
    for (int seat = 0; seat < seats; ++seat) row.push_back(level.wins(seat).text());
    row.push_back(level.drawn().text());
    row.push_back(cat(fixed(level.mean_lines(), 1), " (", level.by_lines.begin()->first, '-',
                      level.by_lines.rbegin()->first, ')'));
  }
  return rows;
}

double Analysis::lucky_share() const {
  double sum = 0;
  bool are_equal = true;
  for (int seat = 0; seat < seats && !levels.empty() && levels[0].rounds > 0; ++seat) {
    sum += levels[0].wins(seat).value + levels[0].drawn().value / sides();
    are_equal = are_equal && teams.size(seat) == teams.size(0);
  }
  return are_equal ? even_share() : sum / seats;
}

std::string Analysis::skill_sentence() const {
  if (skill.rounds == 0) return "There was no time to see how much skill matters.";
  return cat("Against random play, a searching player scores ", skill.share().text(), " in ",
             counted(skill.rounds, "round"), "; luck alone would give ",
             std::lround(100 * lucky_share()), "%.");
}

std::optional<std::string> idle_pattern(const Setup& setup) {
  const Instance::Recipe& recipe = setup.rule->recipe();
  const Value* value = nullptr;
  for (std::size_t i = 0; i < recipe.values.size(); ++i) {
    const sim_param& param = *recipe.part.params[i];
    if (param.type == SIM_TYPE_PATTERN && param.choices != nullptr)
      return std::nullopt;  // only the rule can tell
    if (param.type == SIM_TYPE_PATTERN && std::string_view(param.name) == "pattern")
      value = &recipe.values[i];
  }
  if (value == nullptr || !value->is(Value::Type::integer)) return std::nullopt;
  const Pattern pattern(static_cast<std::uint32_t>(value->integer), value->text);
  const MoveSet lines = MoveSet::from(setup.board().lines);
  if (pattern.closing(neighbours(lines), setup.dots(), lines).any()) return std::nullopt;
  return cat("rule.pattern: no copy of ", phrase(pattern), " fits on this board");
}

}  // namespace sim
