// The seats have different goals, and a full board is no draw.
#include <sim/rule.hpp>

struct MakerBreaker : sim::Rule {
  static constexpr sim::Info info{
      .name = "maker-breaker",
      .summary = "The first player wins by making a triangle, the second by preventing it.",
      .symmetric = true,
      .translations = R"({"pt": {
        "The first player wins by making a triangle, the second by preventing it.":
          "O primeiro jogador ganha se fizer um triângulo; o segundo, se o impedir."}})"};
  static constexpr int maker = 0;
  static constexpr int breaker = 1;
  static constexpr int default_dots(int /*seats*/) { return 5; }

  void play(auto& game, sim::Line line) const {
    if (game.mover == breaker)
      game.paint(line, breaker);  // `draw` would mark a triangle that means nothing
    else if (game.draw(line))
      game.win(maker);
    game.next_turn();
  }

  void finish(auto& game) const {
    game.tell(sim::says::blocked.who(breaker).other(maker));
    game.win(breaker);
  }

  static sim::Contest contest(const auto& game) {
    return game.mover == maker ? sim::Contest::make : sim::Contest::prevent;
  }

  static void tell_rules(sim::Story& story) {
    story.tell(sim::says::take_turns);
    story.tell(sim::says::wins_by.who(maker));
    story.tell(sim::says::full_wins.who(breaker));
  }
  static void tell_goal(const auto& /*game*/, int seat, sim::Story& story) {
    story.tell(seat == maker ? sim::says::needs : sim::says::blocks.other(maker));
  }
};

SIM_PLUGIN(MakerBreaker)
