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
    const bool closed = game.draw(line);
    if (closed && ++game.memory.lost[game.mover] == lives) game.eliminate(game.mover);
    game.next_turn();
  }

  // What players are told: the rules, and what stands beside each name.
  std::string explain() const {
    return "Closing " + phrase(pattern) + " in your colour costs a life, and you have " +
           std::to_string(lives) + ".";
  }
  void counters(const auto& game, int seat, sim::Counters& list) const {
    list.add("lives", lives - game.memory.lost[seat]);
  }
};

SIM_PLUGIN(MyRule)
