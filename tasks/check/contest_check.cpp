// The promise contest/1, as abi.h states it.
#include <sim/pattern.hpp>

#include "check/check.hpp"

namespace sim::conformance {
namespace {

class ContestCheck {
 public:
  ContestCheck(const sim_contest_api& api, const Position& position)
      : api_(api), position_(position), status_(position.status()) {}

  void run(std::span<const Move> moves) {
    if (status_.over() || !describes(position_, said_)) return;
    expect(status_.seats == 2 && said_.goal <= SIM_GOAL_OUTLAST && said_.pattern > 0 &&
               said_.pattern < 1U << lines_on(SIM_MAX_PATTERN_POINTS),
           "a contest needs two seats, a known goal and a pattern");
    const MoveSet mine = MoveSet::from(said_.mine);
    const MoveSet open = MoveSet::from(said_.open);
    const bool must_share = said_.goal == SIM_GOAL_SHARE || said_.goal == SIM_GOAL_LAST;
    shared_ = position_.view().colours[0] == position_.view().colours[1];
    hold(said_.goal == SIM_GOAL_OUTLAST || shared_ == must_share,
         "the seats' colours are otherwise");
    const MoveSet closing = closers(said_.mine, open);
    const MoveSet legal = position_.moves();
    hold((said_.goal == SIM_GOAL_OUTLAST ? legal - actions_of(position_) : legal) ==
             (said_.goal == SIM_GOAL_LAST ? open - closing : open),
         "other moves are legal");
    for (const Move move : legal) {
      MoveSet line;
      if (!is_action(move)) line.add(move);
      check_move(position_.after(move), closing.has(move), mine | line, open - line);
    }
    if (said_.goal == SIM_GOAL_OUTLAST) check_blindness(moves, open - closing);
  }

 private:
  static void hold(bool condition, const char* otherwise) {
    if (!condition)
      throw Flaw(std::string("this is not the contest that the hook `contest` says: ") + otherwise);
  }
  static MoveSet actions_of(const Position& position) {
    return position.moves() - every_line(position.dots());
  }
  bool describes(const Position& position, sim_duel& contest) const {
    return api_.describe(position.rule().self, position.state(), &contest) != 0;
  }
  MoveSet closers(const sim_set& own, const MoveSet& open) const {
    return Pattern(said_.pattern).closing(neighbours(MoveSet::from(own)), position_.dots(), open);
  }
  Position stripped(const Position& position) const {
    Position bare = position;
    bare.strip(api_, position);
    return bare;
  }

  void check_move(const Position& next, bool closes, const MoveSet& mine,
                  const MoveSet& open) const {
    const Status then = next.status();
    const std::uint32_t goal = said_.goal;
    const auto ends_in = [&](Outcome due) {
      hold(then.over() && then.outcome(status_.mover) == due, "a move ends the round otherwise");
    };
    if (closes && goal != SIM_GOAL_BREAK)
      return ends_in(goal == SIM_GOAL_ACHIEVE || goal == SIM_GOAL_MAKE ? Outcome::win
                                                                       : Outcome::loss);
    if (goal == SIM_GOAL_LAST && closers(mine, open) == open) return ends_in(Outcome::win);
    const bool may_end = goal == SIM_GOAL_OUTLAST || (goal == SIM_GOAL_SHARE && !open.any());
    if (may_end && then.over()) return;
    if (!open.any())
      return ends_in(goal == SIM_GOAL_MAKE    ? Outcome::loss
                     : goal == SIM_GOAL_BREAK ? Outcome::win
                                              : Outcome::draw);

    sim_duel later;
    hold(!then.over() && describes(next, later), "it does not last to the end of the round");
    const bool stays = then.mover == status_.mover;
    const std::uint32_t due = goal == SIM_GOAL_MAKE    ? std::uint32_t{SIM_GOAL_BREAK}
                              : goal == SIM_GOAL_BREAK ? std::uint32_t{SIM_GOAL_MAKE}
                                                       : goal;
    hold(goal == SIM_GOAL_OUTLAST ? later.goal != SIM_GOAL_ACHIEVE : !stays && later.goal == due,
         "a move does not pass the turn on");
    hold(later.pattern == said_.pattern && MoveSet::from(later.open) == open &&
             MoveSet::from(stays ? later.mine : later.theirs) == mine &&
             MoveSet::from(stays ? later.theirs : later.mine) ==
                 (shared_ ? mine : MoveSet::from(said_.theirs)),
         "a move changes other lines or colours");
  }

  // Quiet lines must all do the same, here and wherever the round has been in this stripped state.
  void check_blindness(std::span<const Move> moves, const MoveSet& quiet) const {
    const auto is_like = [&](const Position& other, Move there, Move here) {
      return stripped(other.after(there)) == stripped(position_.after(here));
    };
    const char* flaw = "the rule looks at more than whether a line closes the pattern";
    for (const Move line : quiet) hold(is_like(position_, line, *quiet.begin()), flaw);
    Position earlier(position_.rule());
    for (const Move made : moves) {
      if (sim_duel then; stripped(earlier) == stripped(position_) && describes(earlier, then)) {
        hold(actions_of(earlier) == actions_of(position_), flaw);
        for (const Move action : actions_of(earlier)) hold(is_like(earlier, action, action), flaw);
        if (!is_action(made) && quiet.any() && MoveSet::from(said_.open).count() > 1)
          hold(is_like(earlier, made, *quiet.begin()), flaw);
      }
      earlier.play(made);
    }
  }

  const sim_contest_api& api_;
  const Position& position_;
  Status status_;
  sim_duel said_{};
  bool shared_ = false;
};

}  // namespace

void check_contest(const Probe& probe) {
  const auto* api = probe.position.extension<sim_contest_api>(SIM_EXTENSION_CONTEST);
  if (api == nullptr) throw NotOffered("it makes no other promise to the solver");
  ContestCheck(*api, probe.position).run(probe.moves);
}

}  // namespace sim::conformance
