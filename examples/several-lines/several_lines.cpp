// The rule, not the engine, says when a turn ends.
#include <sim/rule.hpp>

struct SeveralLines : sim::Rule {
  static constexpr sim::Info info{
      .name = "several-lines",
      .summary = "Colour one line or more, then say end; a triangle loses.",
      .symmetric = true};
  static constexpr std::array actions{"end"};
  struct Memory {
    int drawn;  // in this turn
  };
  int most = 3;

  static void declare(auto& params) {
    params.add("most", &SeveralLines::most, "The most lines in one turn.", 1, SIM_MAX_LINES);
  }

  void play(auto& game, sim::Line line) const {
    if (game.draw(line)) game.eliminate(game.mover);
    if (++game.memory.drawn == most) act(game, 0);
  }

  bool offers(const auto& game, int /*action*/) const { return game.memory.drawn > 0; }

  void act(auto& game, int /*action*/) const {
    game.memory.drawn = 0;
    game.next_turn();
  }

  static sim::Contest contest(const auto& /*game*/) { return sim::Contest::outlast; }

  std::string explain() const {
    return "Colour up to " + sim::amount(most, "line") + " in a turn; end stops early. Close " +
           phrase(pattern) + " in your colour and you lose.";
  }
};

SIM_PLUGIN(SeveralLines)
