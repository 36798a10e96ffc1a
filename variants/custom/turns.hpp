// The course of a round: what may be played, what a move does, and when a turn ends.
#pragma once

#include <algorithm>
#include <array>

#include "keys.hpp"

namespace custom {

// A seat's keys and counts belong to its role, which is its own number until the seats swap.
struct Turns : Keys {
  enum Action : std::uint8_t { end, pass, swap, first_pen };
  static constexpr std::array actions{"end",  "pass", "swap", "pen1", "pen2", "pen3",
                                      "pen4", "pen5", "pen6", "pen7", "pen8"};
  enum Phase : std::uint8_t { turn_one, turn_two, later };

  // What no key needs stays constant, so that searches recognise a position again. No member is a
  // single byte, since after writing one the compiler would have to read everything again.
  struct Memory {
    std::array<std::uint16_t, SIM_MAX_SEATS> lives_lost;
    std::array<std::uint16_t, SIM_MAX_SEATS> passes_said;
    std::uint16_t lines_left;  // in this turn
    std::uint16_t last;        // 1 + the line drawn last, or 0
    std::uint16_t pen;         // 1 + the colour that has been picked, or 0
    std::uint16_t has_drawn;   // in this turn
    std::uint16_t phase;
    std::uint16_t swapped;
  };

  void start(auto& game) const {
    for (int seat = 0; seat < game.seats; ++seat) {
      game.colours[seat] = colour_of(seat);
      if (team(seat) != seat) continue;
      for (const sim::Line line : given[seat]) game.paint(line, colour_of(seat));
    }
    game.memory.phase = pie || first_turn ? turn_one : later;
    open_turn(game);
  }

  [[gnu::always_inline]] void choices(const auto& game, auto& legal, unsigned& offered) const {
    if (all_is_open_) return;
    const Memory& memory = game.memory;
    if (colours() == Colours::either && memory.pen == 0) {
      legal = {};
      for (int colour = 0; colour < game.colour_count(); ++colour)
        if (lines_in(game, colour).any()) offered |= 1U << (first_pen + colour);
    } else if (restricted_) {
      legal = lines_in(game, ink(game));
    }
    if (memory.pen != 0) return;
    if (memory.has_drawn != 0) {
      if (stop_early) offered |= 1U << end;
      return;
    }
    if (passes_left(game, game.mover) > 0) offered |= 1U << pass;
    if (pie && memory.phase == turn_two) offered |= 1U << swap;
  }

  [[gnu::always_inline]] void play(auto& game, sim::Line line) const {
    Memory& memory = game.memory;
    const int seat = game.mover;
    const int colour = ink(game);
    const bool gained = close_goals(game, line, colour);
    game.paint(line, colour);
    if (touch == Touch::last) memory.last = 1 + line.index;
    memory.pen = 0;
    if (game.over()) return;
    if (!(extra_turn && gained)) --memory.lines_left;
    if (memory.lines_left == 0 || !game.is_in(seat) || !has_line(game)) return end_turn(game);
    if (extra_turn && gained) game.tell(sim::says::draws_again);
    memory.has_drawn = 1;
  }

  void act(auto& game, int action) const {
    if (action >= first_pen) {
      game.memory.pen = 1 + action - first_pen;
      return game.tell(sim::says::picked.colour(action - first_pen));
    }
    if (game.is_watched())
      game.tell(std::array{sim::says::ended_turn, sim::says::passed, sim::says::swapped}[action]);
    if (action == pass) ++game.memory.passes_said[role(game, game.mover)];
    if (action == swap) {
      game.memory.swapped = 1;
      std::swap(game.scores[0], game.scores[1]);
      // Where all use every colour, a pen keeps its look.
      if (colours() == Colours::own) std::swap(game.colours[0], game.colours[1]);
    }
    end_turn(game);
  }

  void after_forfeit(auto& game, int seat) const {
    if (team(seat) == team(game.mover)) end_turn(game);
  }

  static void renumber(Memory& memory, const std::uint8_t* to) {
    if (memory.last == 0) return;
    const sim::Line last = sim::Line::at(memory.last - 1);
    memory.last = 1 + sim::Line::between(to[last.low()], to[last.high()]).index;
  }

 protected:
  // Works out once what every move needs of the keys.
  void plan() {
    for (const Goal& goal : goals())
      for (const int seat : sim::Bits{goal.seats.mask})
        (goal.closing == Closing::forbidden ? bans_ : effects_)[seat].push_back(goal);
    for (std::vector<Goal>& effects : effects_)
      std::stable_sort(effects.begin(), effects.end(),
                       [](const Goal& a, const Goal& b) { return a.closing < b.closing; });
    restricted_ = is_restricted();
    all_is_open_ =
        !restricted_ && colours() != Colours::either && !stop_early && !pie && all_are(passes, 0);
    actions_in_use = first_pen + (colours() == Colours::either ? colour_count() : 0);
    colours_in_use = colour_count();
  }

  static int role(const auto& game, int seat) { return seat ^ game.memory.swapped; }
  int lives_left(const auto& game, int seat) const {
    return lives[role(game, seat)] - game.memory.lives_lost[team(role(game, seat))];
  }
  int passes_left(const auto& game, int seat) const {
    return passes[role(game, seat)] - game.memory.passes_said[role(game, seat)];
  }
  static int ink(const auto& game) {
    return game.memory.pen != 0 ? game.memory.pen - 1 : game.colours[game.mover];
  }
  const std::vector<Goal>& bans_of(const auto& game) const { return bans_[role(game, game.mover)]; }

  // The dots of which a line in `colour` must have one; none if it may go anywhere.
  std::uint32_t anchors(const auto& game, int colour) const {
    std::uint32_t dots = 0;
    if (game.memory.last != 0) {
      const sim::Line last = sim::Line::at(game.memory.last - 1);
      dots = 1U << last.low() | 1U << last.high();
    }
    for (int other = 0; other < game.colour_count(); ++other)
      if (touch == Touch::any || (touch == Touch::colour && other == colour))
        for (int dot = 0; dot < game.dots; ++dot) dots |= game.joined(other)[dot];
    return dots;
  }

 private:
  // Returns whether the line's points add up to more than 0.
  [[gnu::always_inline]] bool close_goals(auto& game, sim::Line line, int colour) const {
    constexpr std::int64_t most_score = 2'000'000'000;
    const int seat = game.mover;
    const auto& next_to = game.joined(colour);
    std::int64_t gain = 0;
    bool hurt = false;
    for (const Goal& goal : effects_[role(game, seat)]) {
      if (goal.closing == Closing::scores) {
        const int copies = goal.copies(next_to, game.dots, line);
        const std::int64_t earned = std::int64_t{copies} * goal.points;
        gain += earned;
        int& score = game.scores[team(seat)];
        score = static_cast<int>(std::clamp(score + earned, -most_score, most_score));
        if (game.is_watched() && copies > 0) tell_points(game, goal, line, colour, earned);
        continue;
      }
      if (!goal.is_closed_by(next_to, game.dots, line) || (hurt && goal.closing == Closing::loses))
        continue;
      if (game.is_watched()) tell_closing(game, goal, line, colour);
      hurt = goal.closing == Closing::loses;
      if (hurt) ++game.memory.lives_lost[team(role(game, seat))];
      if (hurt && lives_left(game, seat) > 0) continue;
      hurt ? game.eliminate(seat) : game.win(seat);
      break;
    }
    return gain > 0;
  }

  [[gnu::cold]] static void mark(auto& game, const Goal& goal, sim::Line line, int colour) {
    game.mark(goal.figure(game.joined(colour), game.dots, line), goal.pattern.name());
  }

  [[gnu::cold, gnu::noinline]] void tell_points(auto& game, const Goal& goal, sim::Line line,
                                                int colour, std::int64_t earned) const {
    mark(game, goal, line, colour);
    const auto size = static_cast<int>(std::min<std::int64_t>(std::abs(earned), INT32_MAX));
    namespace says = sim::says;
    const bool one = earned == goal.points;
    game.tell((earned < 0 ? (one ? says::paid : says::paid_for_several)
                          : (one ? says::earned : says::earned_for_several))
                  .count(size)
                  .shape(goal.pattern));
    // In a colour of one's own, the lines show whose a figure is.
    if (colours() == Colours::own) return;
    for (const sim::MoveSet& figure : goal.figures(game.joined(colour), game.dots, line))
      game.tell(sim::marks::area(figure).who(game.mover));
  }

  // Before the life is taken.
  [[gnu::cold, gnu::noinline]] void tell_closing(auto& game, const Goal& goal, sim::Line line,
                                                 int colour) const {
    const int all = lives[role(game, game.mover)];
    const bool is_last = lives_left(game, game.mover) == 1;
    if (goal.is_line_limit()) {
      if (is_last) game.tell(sim::Say("{name} had to draw {count} {count:line|lines}").count(all));
      return;
    }
    mark(game, goal, line, colour);
    if (goal.closing == Closing::loses && !all_are(lives, 1))
      game.tell((is_last ? sim::says::lost_last_life : sim::says::lost_life).shape(goal.pattern));
    else if (goal.closing == Closing::wins && !goal.pattern.is_triangle())
      game.tell(sim::says::completed.shape(goal.pattern));
  }

  // What the mover may draw in `colour`.
  [[gnu::noinline]] auto lines_in(const auto& game, int colour) const {
    auto legal = game.open();
    if (const std::uint32_t dots = touch == Touch::anywhere ? 0 : anchors(game, colour);
        dots != 0) {
      decltype(legal) touching;
      for (int dot = 1; dot < game.dots; ++dot)
        touching.add_fan(dot, (dots >> dot & 1) != 0 ? ~0U : dots);
      legal = legal & touching;
    }
    for (const Goal& ban : bans_of(game))
      legal = legal - ban.closers(game.joined(colour), game.dots, legal);
    return legal;
  }

  [[gnu::always_inline]] bool has_line(const auto& game) const {
    if (!restricted_) return game.open().any();
    if (colours() != Colours::either) return lines_in(game, ink(game)).any();
    for (int colour = 0; colour < game.colour_count(); ++colour)
      if (lines_in(game, colour).any()) return true;
    return false;
  }

  [[gnu::always_inline]] void hand_on(auto& game) const {
    Memory& memory = game.memory;
    if (memory.phase != later) ++memory.phase;
    memory.pen = memory.has_drawn = 0;
    game.next_turn();
  }

  [[gnu::always_inline]] void end_turn(auto& game) const {
    hand_on(game);
    open_turn(game);
  }

  [[gnu::always_inline]] void open_turn(auto& game) const {
    for (int skipped = 0; !game.over(); hand_on(game)) {
      const int usual = lines[role(game, game.mover)];
      game.memory.lines_left = game.memory.phase == turn_one ? first_turn.value_or(usual) : usual;
      if (has_line(game)) return;
      if (game.is_watched()) tell_stuck(game, skipped);
      if (no_move == NoMove::wins)
        game.win(game.mover);
      else if (no_move == NoMove::loses)
        game.eliminate(game.mover);
      else if (no_move == NoMove::ends || ++skipped == game.seats_in())
        end_by_points(game);
    }
  }

  void end_by_points(auto& game) const {
    if (const int favoured = draw_goes_to ? role(game, *draw_goes_to - 1) : -1;
        favoured >= 0 && game.is_in(favoured)) {
      int best_other = INT32_MIN;
      for (int seat = 0; seat < game.seats; ++seat)
        if (team(seat) != team(favoured) && game.is_in(seat))
          best_other = std::max(best_other, game.score(seat));
      if (best_other == game.score(favoured)) {
        if (game.is_watched()) game.tell(why_favoured(game, favoured).whom(game.team(favoured)));
        return game.win(favoured);
      }
    }
    game.end();
  }

  [[gnu::cold, gnu::noinline]] void tell_stuck(auto& game, int skipped) const {
    const bool decides = no_move == NoMove::wins || no_move == NoMove::loses;
    if (decides || game.open().any())
      game.tell((no_move == NoMove::skips && skipped + 1 < game.seats_in() ? sim::says::skipped
                                                                           : sim::says::no_line)
                    .who(game.mover));
    else if (skipped == 0)
      game.tell(sim::says::board_full);
  }

  // Why a round that would be drawn goes to `seat`.
  [[gnu::cold, gnu::noinline]] sim::Say why_favoured(const auto& game, int seat) const {
    const int own = role(game, seat);
    if (has_line_limit(own))
      return sim::Say("{name} stayed under the limit of {count} {count:line|lines}")
          .count(lives[own]);
    for (int other = 0; other < game.seats; ++other)
      for (const Goal& goal : effects_[role(game, other)])
        if (goal.closing == Closing::wins && !goal.seats.has(own))
          return sim::says::blocked.others(game.team(other)).shape(goal.pattern);
    return "A draw counts as a win for {name}";
  }

  std::array<std::vector<Goal>, SIM_MAX_SEATS> effects_;  // by role
  std::array<std::vector<Goal>, SIM_MAX_SEATS> bans_;
  bool restricted_ = false;   // some open lines may be illegal
  bool all_is_open_ = false;  // the open lines are all the moves there are
};

}  // namespace custom
