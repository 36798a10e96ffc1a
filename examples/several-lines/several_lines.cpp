// The rule, not the engine, says when a turn ends.
#include "several_lines_words.hpp"

struct SeveralLines : SeveralLinesWords {
  static constexpr sim::Info info{
      .name = "several-lines",
      .summary = "Colour one line or more, then end your turn; a triangle loses.",
      .symmetric = true,
      .translations = translated};
  static constexpr std::array actions{"end"};
  struct Memory {
    int drawn;  // in this turn
  };

  static void declare(auto& params) {
    params.add("most", &SeveralLines::most, "The most lines in one turn.", 1, SIM_MAX_LINES);
  }

  void play(auto& game, sim::Line line) const {
    if (game.draw(line)) game.eliminate(game.mover);
    if (++game.memory.drawn == most) end_turn(game);
  }

  bool offers(const auto& game, int /*action*/) const { return game.memory.drawn > 0; }

  void act(auto& game, int /*action*/) const {
    game.tell(sim::says::ended_turn);
    end_turn(game);
  }

  static void end_turn(auto& game) {
    game.memory.drawn = 0;
    game.next_turn();
  }

  static sim::Contest contest(const auto& /*game*/) { return sim::Contest::outlast; }
};

SIM_PLUGIN(SeveralLines)
