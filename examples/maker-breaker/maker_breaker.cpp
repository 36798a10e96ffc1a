// The seats have different goals, and a full board is no draw.
#include <sim/rule.hpp>

struct MakerBreaker : sim::Rule {
  static constexpr sim::Info info{
      .name = "maker-breaker",
      .summary = "Seat 1 wins by making a triangle, seat 2 by preventing it.",
      .symmetric = true};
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

  void finish(auto& game) const { game.win(breaker); }

  static sim::Contest contest(const auto& game) {
    return game.mover == maker ? sim::Contest::make : sim::Contest::prevent;
  }

  std::string explain() const {
    return "Take turns to colour a line. Seat 1 wins by closing " + phrase(pattern) +
           " in its colour, and seat 2 if the board fills first.";
  }
};

SIM_PLUGIN(MakerBreaker)
