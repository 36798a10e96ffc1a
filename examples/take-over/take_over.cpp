// Moves on coloured lines. The SDK's parameter `idle_limit` ends a round that goes in circles.
#include "take_over_words.hpp"

struct TakeOver : TakeOverWords {
  static constexpr sim::Info info{
      .name = "take-over",
      .summary = "A move may also rub out a line of your own, or take one over; a triangle wins.",
      .symmetric = true,
      .redraws = true,
      .translations = translated};

  // A line is safe from the rival as long as it shares a dot with another of its colour.
  static bool allows_coloured(const auto& game, sim::Line line) {
    const int rival = game.after(game.mover);
    const int ends = std::popcount(game.neighbours(rival, line.low())) +
                     std::popcount(game.neighbours(rival, line.high()));
    return ends == 2 || game.colour_of(line) == game.mover;
  }

  static void play(auto& game, sim::Line line) {
    if (game.colour_of(line) == game.mover)
      game.erase(line);
    else if (game.draw(line))
      game.win(game.mover);
    game.next_turn();
  }

  static void tell_marks(const auto& game, sim::Story& story) {
    if (game.over()) return;
    for (const sim::Move move : game.lines(game.after(game.mover)))
      if (allows_coloured(game, sim::Line{move}))
        story.tell(sim::marks::line(sim::Line{move}).means("Can be taken over"));
  }
};

SIM_PLUGIN(TakeOver)
