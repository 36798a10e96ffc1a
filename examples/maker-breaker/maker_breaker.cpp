// The seats have different goals, and a full board is no draw.
#include "maker_breaker_words.hpp"

struct MakerBreaker : MakerBreakerWords {
  static constexpr sim::Info info{
      .name = "maker-breaker",
      .summary = "The first player wins by making a triangle, the second by preventing it.",
      .symmetric = true,
      .translations = translated};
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
};

SIM_PLUGIN(MakerBreaker)
