#include <array>

#include <sim/rule.hpp>

// Seats and dots count from 0. <sim/rule.hpp> lists the optional hooks, and <sim/game.hpp> what
// `game` can do.
struct MyRule : sim::Rule {
  static constexpr sim::Info info{.name = "my-plugin",
                                  .summary = "Each triangle that you close costs a life."};

  // A parameter: `lives` in the table [rule].
  int lives = 2;
  static void declare(auto& params) {
    params.add("lives", &MyRule::lives, "How many lives each player has.", 1, 9);
  }

  // What the rule remembers during a round, as game.memory. It starts at zero.
  struct Memory {
    std::array<int, 2> lost;
  };

  // The mover has picked the open `line`.
  void play(auto& game, sim::Line line) const {
    if (game.draw(line)) {
      game.tell(sim::says::lost_life);
      if (++game.memory.lost[game.mover] == lives) game.eliminate(game.mover);
    }
    game.next_turn();
  }

  // What players are told: a sentence of your own, or one that <sim/says.hpp> lists.
  void tell_rules(sim::Story& story) const {
    story.tell(
        sim::Say("Closing {shape} in your colour costs a life, and you have {count}").count(lives));
  }
  void tell_goal(const auto& /*game*/, int /*seat*/, sim::Story& story) const {
    story.tell(sim::says::risks_life);
  }
  void counters(const auto& game, int seat, sim::Counters& list) const {
    list.add("lives", lives - game.memory.lost[seat]);
  }
};

SIM_PLUGIN(MyRule)
