// The keys of [rule].
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include <sim/rule.hpp>

#include "goal.hpp"

namespace custom {

enum class Colours : std::uint8_t { own, shared, either };
enum class Touch : std::uint8_t { anywhere, colour, any, last };
enum class NoMove : std::uint8_t { ends, loses, wins, skips };

// Both [rule] and each of its goals have these three.
template <class Table>
void declare_goal(auto& params, const char* pattern, const char* closing, const char* points) {
  constexpr int most_points = 1000;
  params.add("pattern", &Table::pattern, pattern, {"cycle", "odd-cycle", "spanning-tree"});
  params.add("closing", &Table::closing, closing, {"scores", "loses", "wins", "forbidden"});
  params.add("points", &Table::points, points, -most_points, most_points);
}

struct GoalKeys {
  std::optional<sim::Pattern> pattern;
  std::optional<Closing> closing;
  std::optional<int> points;
  sim::SeatSet seats;

  static void declare(auto& params) {
    declare_goal<GoalKeys>(params, "By default rule.pattern.", "By default rule.closing.",
                           "By default rule.points.");
    params.add("seats", &GoalKeys::seats, "The seats that have this goal; by default all.");
  }
};

struct Keys : sim::Rule {
  Closing closing = Closing::loses;
  int points = 1;
  std::vector<GoalKeys> listed_goals;
  sim::BySeat<int> lives = 1;
  sim::BySeat<int> lines = 1;
  std::optional<int> first_turn;
  bool stop_early = false;
  bool extra_turn = false;
  sim::BySeat<int> passes = 0;
  sim::OrNumber<Colours> colours_key;
  sim::TeamList teams;
  Touch touch = Touch::anywhere;
  sim::BySeat<std::vector<sim::Line>> given;
  bool pie = false;
  NoMove no_move = NoMove::ends;
  std::optional<int> draw_goes_to;  // from 1

  static void declare(auto& params) {
    constexpr int most_goals = 8;
    constexpr int most_passes = 100;  // so that every round ends within SIM_MAX_ROUND_MOVES
    declare_goal<Keys>(params, "The figure that counts when one colour completes it.",
                       "What closing the pattern does to the mover.",
                       "For each copy, where closing scores.");
    params.add("goals", &Keys::listed_goals, "Several goals, or goals for some seats only.", 0,
               most_goals);
    params.add("lives", &Keys::lives, "A seat is out once it has lost so many.", 1, SIM_MAX_LINES);
    params.add("lines", &Keys::lines, "The lines in a turn.", 1, SIM_MAX_LINES);
    params.add("first_turn", &Keys::first_turn,
               "The lines in the round's first turn; by default as `lines`.", 1, SIM_MAX_LINES);
    params.add("stop_early", &Keys::stop_early, "After a line, `end` ends the turn.");
    params.add("extra_turn", &Keys::extra_turn,
               "A line that gains points does not count towards the turn.");
    params.add("passes", &Keys::passes, "How often a seat may say `pass` in place of a turn.", 0,
               most_passes);
    params.add("colours", &Keys::colours_key,
               "Each seat's own, one for all, or any (of so many), picked with `pen1`, `pen2`, ...",
               {"own", "shared", "either"}, SIM_MAX_COLOURS);
    params.add("teams", &Keys::teams, "Seats that share their colour, lives, points and rank.");
    params.add("touch", &Keys::touch,
               "What a line must share a dot with: its colour, any coloured line, or the last.",
               {"anywhere", "colour", "any", "last"});
    params.add("given", &Keys::given, "The lines that have a seat's colour from the start.");
    params.add("pie", &Keys::pie,
               "The second turn may be `swap`, by which two seats trade everything.");
    params.add("no_move", &Keys::no_move,
               "What happens to a mover with no legal line, as on a full board.",
               {"ends", "loses", "wins", "skips"});
    params.add("draw_goes_to", &Keys::draw_goes_to,
               "The seat that wins where it would share first place.", 1, SIM_MAX_SEATS);
  }

  int seats() const { return static_cast<int>(board.seats); }
  int dots() const { return static_cast<int>(board.dots); }
  Colours colours() const { return colours_key.number != 0 ? Colours::either : colours_key.choice; }
  int colour_count() const { return colours_key.number != 0 ? colours_key.number : seats(); }
  // The colour that a seat's `given` lines have.
  int colour_of(int seat) const {
    return colours() == Colours::shared ? 0 : team(seat) % colour_count();
  }
  // The seat whose goals and settings `seat` has.
  int team(int seat) const { return teams.firsts[seat]; }
  // The seats of the teams that any of `firsts` leads.
  sim::SeatSet led_by(sim::SeatSet firsts) const {
    sim::SeatSet led{0};
    for (int seat = 0; seat < seats(); ++seat)
      led.mask |= (firsts.has(team(seat)) ? 1U : 0U) << seat;
    return led;
  }
  int sides() const {
    int count = 0;
    for (int seat = 0; seat < seats(); ++seat) count += team(seat) == seat ? 1 : 0;
    return count;
  }

  // With their defaults filled in.
  std::vector<Goal> goals() const {
    std::vector<Goal> all;
    for (const GoalKeys& keys : listed_goals.empty() ? std::vector<GoalKeys>(1) : listed_goals)
      all.push_back({keys.pattern.value_or(pattern), keys.closing.value_or(closing),
                     keys.points.value_or(points), led_by(keys.seats)});
    return all;
  }
  // The seats that have a goal with this effect.
  sim::SeatSet seats_with(Closing effect) const {
    sim::SeatSet found{0};
    for (const Goal& goal : goals())
      if (goal.closing == effect) found.mask |= goal.seats.mask;
    return found;
  }
};

inline bool all_are(const sim::BySeat<int>& values, int wanted) {
  return std::count(values.begin(), values.end(), wanted) == SIM_MAX_SEATS;
}

// Refuses what is impossible, and warns of keys that can have no effect.
void review_teams(const Keys& keys, sim::Context& context);  // before partners take their settings
void review(const Keys& keys, sim::Context& context);
std::string rules_in_words(const Keys& keys);

}  // namespace custom
