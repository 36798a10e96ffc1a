// The pie rule: seats exchange colours. Once that chance has passed, the fast paths apply.
#include <utility>

#include <sim/rule.hpp>

struct Pie : sim::Avoidance {
  static constexpr sim::Info info{
      .name = "pie",
      .summary = "Standard, but the second player may take over the first line.",
      .goal = sim::Goal::avoid,
      .symmetric = true,
      .translations = R"({"pt": {
        "Standard, but the second player may take over the first line.":
          "Como o clássico, mas o segundo jogador pode ficar com a primeira linha."}})"};
  static constexpr std::array actions{"swap"};
  struct Memory {
    int moves;  // counted up to 2
  };

  void play(auto& game, sim::Line line) const {
    if (game.memory.moves < 2) ++game.memory.moves;
    Avoidance::play(game, line);
  }

  bool offers(const auto& game, int /*action*/) const { return game.memory.moves == 1; }

  void act(auto& game, int /*action*/) const {
    std::swap(game.colours[0], game.colours[1]);
    game.memory.moves = 2;
    game.tell(sim::says::swapped);
    game.next_turn();
  }

  bool goal_holds(const auto& game) const { return game.memory.moves == 2; }

  static void tell_rules(sim::Story& story) {
    story.tell(sim::says::take_turns);
    story.tell(sim::says::closing_loses);
    story.tell(sim::says::may_swap);
    story.tell(sim::says::full_draws);
  }
  void tell_turn(const auto& game, sim::Story& story) const {
    if (offers(game, 0)) story.tell(sim::says::draw_or_swap);
  }
  static void tell_action(const auto& /*game*/, int /*action*/, sim::Story& story) {
    story.tell(sim::says::swap);
  }
};

SIM_PLUGIN(Pie)
