// Play goes on to a full board, where the scores rank the seats.
#include <sim/rule.hpp>

struct CountingTriangles : sim::Rule {
  static constexpr sim::Info info{.name = "counting-triangles",
                                  .summary = "Each triangle in your colour costs a point.",
                                  .seats = {2, 4},
                                  .symmetric = true};

  void prepare(sim::Context& context) { extra_cost = pattern.counting_cost(context.dots()); }

  void play(auto& game, sim::Line line) const {
    game.scores[game.mover] -= game.copies(line);
    game.draw(line);
    game.next_turn();
  }

  std::string explain() const {
    return "Take turns to fill the board. Each time your colour closes " + phrase(pattern) +
           ", it costs you a point. Most points wins.";
  }
};

SIM_PLUGIN(CountingTriangles)
