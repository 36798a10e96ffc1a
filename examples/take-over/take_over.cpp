// Moves on coloured lines. The SDK's parameter `idle_limit` ends a round that goes in circles.
#include <sim/rule.hpp>

struct TakeOver : sim::Rule {
  static constexpr sim::Info info{
      .name = "take-over",
      .summary = "A move may also rub out a line of your own, or take one over; a triangle wins.",
      .symmetric = true,
      .redraws = true,
      .translations = R"({"pt": {
        "A move may also rub out a line of your own, or take one over; a triangle wins.":
          "Uma jogada também pode apagar uma linha sua, ou tomar uma do rival; um triângulo ganha.",
        "In place of that, you may rub out a line of your own":
          "Em vez disso, você pode apagar uma linha sua",
        "Or take over a line of your rival that touches no other line of its colour":
          "Ou tomar uma linha do rival que não encoste em outra da mesma cor",
        "Draw a line, take a marked one, or rub out your own":
          "Pinte uma linha, tome uma marcada, ou apague uma sua",
        "{move} is safe, because it touches another line of its colour":
          "{move} está protegida, porque encosta em outra linha da mesma cor",
        "Can be taken over":
          "Pode ser tomada"}})"};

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

  static void tell_rules(sim::Story& story) {
    story.tell(sim::says::take_turns);
    story.tell("In place of that, you may rub out a line of your own");
    story.tell("Or take over a line of your rival that touches no other line of its colour");
    story.tell(sim::says::closing_wins);
  }
  static void tell_goal(const auto& /*game*/, int /*seat*/, sim::Story& story) {
    story.tell(sim::says::needs);
  }
  static void tell_turn(const auto& game, sim::Story& story) {
    if (game.lines(game.mover).any() || game.lines(game.after(game.mover)).any())
      story.tell("Draw a line, take a marked one, or rub out your own");
  }
  static void tell_refusal(const auto& /*game*/, sim::Line /*line*/, sim::Story& story) {
    story.tell("{move} is safe, because it touches another line of its colour");
  }
  static void tell_marks(const auto& game, sim::Story& story) {
    if (game.over()) return;
    for (const sim::Move move : game.lines(game.after(game.mover)))
      if (allows_coloured(game, sim::Line{move}))
        story.tell(sim::marks::line(sim::Line{move}).means("Can be taken over"));
  }
};

SIM_PLUGIN(TakeOver)
