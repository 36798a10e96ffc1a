#include "analyse/analyse.hpp"

#include <array>

#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "config/describe.hpp"
#include "config/make_setup.hpp"
#include "config/overrides.hpp"
#include "solver/solver.hpp"

namespace sim {
namespace {

// Each ends after its rounds, or at its mark: a share of all the time, counted from the start, so
// that what one leaves goes to the next. The solver comes after them.
struct Stint {
  const char* name;
  const char* strategy;  // as in --players
  std::uint64_t rounds;
  double mark;
};
constexpr Stint random_play{"random", "random", 100'000, 0.05};
constexpr std::array level_stints{random_play, Stint{"safe", "safe", 20'000, 0.12},
                                  Stint{"casual", "mcts:playouts=100:work=4000", 4000, 0.27},
                                  Stint{"strong", "mcts:playouts=3000:work=60000", 1000, 0.57}};
constexpr Stint skill_stint{"searching", "mcts:playouts=1000:work=30000", 840,
                            0.72};  // 840: any seats divide it
constexpr double last_mark = 0.95;  // stopping takes time too
constexpr std::uint64_t most_further_rounds = 1'000'000;

class Analyser {
 public:
  Analyser(const Setup& setup, Catalog& catalog, const Effort& effort)
      : setup_(setup), catalog_(catalog), effort_(effort) {}

  Analysis run() {
    Analysis found{.name = setup_.name,
                   .description = setup_.description,
                   .rules = rules_of(setup_),
                   .seats = setup_.seats(),
                   .teams = setup_.rule->teams(),
                   .seed = effort_.seed,
                   .seconds = effort_.seconds,
                   .skill = {skill_stint.strategy},
                   .warnings = setup_.warnings};
    if (const auto warning = idle_pattern(setup_)) found.warnings.push_back(*warning);
    const Stint* strongest = nullptr;
    for (const Stint& stint : level_stints)
      if (is_installed(stint.strategy)) {
        strongest = &stint;
        found.strongest = stint.name;
        sample(stint, effort_.seed, found);
      }
    if (is_installed(skill_stint.strategy) && is_installed(random_play.strategy))
      play(skill_stint, random_play.strategy, effort_.seed,
           [&](const RoundLog& log) { found.skill.add(log, found.teams); });
    found.solved = solve();
    // These rounds do not stop at the first that gives an answer, since that would favour flukes.
    if (strongest != nullptr && found.needs_more_rounds())
      sample({strongest->name, strongest->strategy, most_further_rounds, last_mark},
             derive(effort_.seed, 1), found);
    return found;
  }

 private:
  struct TimeUp {};

  double left_until(double mark) const { return mark * effort_.seconds - stopwatch_.seconds(); }

  bool is_installed(const char* strategy) const {
    return catalog_.registry.find(Kind::strategy, split(strategy, ":")[0]) != nullptr;
  }

  // Adds to the last level if it is the stint's, and otherwise starts one.
  void sample(const Stint& stint, std::uint64_t seed, Analysis& found) {
    play(stint, stint.strategy, seed, [&](const RoundLog& log) {
      if (found.levels.empty() || found.levels.back().players != stint.name)
        found.levels.push_back({stint.name, stint.strategy});
      found.levels.back().add(log, found.teams);
    });
  }

  // The stint's strategy, with `rival` in the other seats.
  void play(const Stint& stint, const char* rival, std::uint64_t seed, const Effort::Taken& take) {
    std::vector<std::string> players(setup_.seats(), rival);
    players[0] = stint.strategy;
    Value settings = settings_of(setup_);
    settings.set("players", parse_players(join(players, ","))["players"]);
    // The first player must have every seat, which teams of unequal size would not give it.
    settings.set("match", Value::table({{"plugin", defaults::format},
                                        {"rounds", stint.rounds},
                                        {"first", "balanced"}}));
    Problems known;
    Match match(make_setup(settings, Purpose::play, catalog_, known), seed);
    const auto count = [&](const RoundLog& log) {
      if (log.forfeit_count > 0)
        throw Failure(cat(quote(stint.strategy), " could not play this variant: ",
                          printable(log.forfeits()[0].reason.data())));
      take(log);
    };
    try {
      effort_.play(match, count, [&] {
        effort_.progress(cat(stint.name, " players"));
        // There is always something to tell: random rounds are quick on any board.
        const bool is_first = stint.mark == random_play.mark && match.taken() == 0;
        if (left_until(stint.mark) < 0 && !is_first) throw TimeUp{};
      });
    } catch (const TimeUp&) {
      return;
    }
  }

  std::optional<Solved> solve() {
    const Suspect suspect = setup_.rule->suspect(Suspect::Span::open);
    const Position root = setup_.start();
    std::int32_t time_up = 0;
    search::Solver::Settings settings;
    settings.jobs = effort_.jobs;
    settings.memory = effort_.memory;
    settings.stop = &time_up;
    settings.on_progress = [&](search::Solver&) {
      effort_.progress("best play");
      if (left_until(last_mark) < 0) __atomic_store_n(&time_up, 1, __ATOMIC_RELAXED);
    };
    search::Solver solver(root, settings);
    const std::optional<search::Verdict> value = solver.solve_root(std::nullopt, false);
    const std::optional<search::Verdict> whole =
        value ? solver.solve_root(std::nullopt, true) : value;
    if (!value) return std::nullopt;
    Solved solved{root.status().mover, value->value, std::nullopt};
    if (whole && whole->moves_left)
      solved.length = static_cast<int>(setup_.opening.size()) + *whole->moves_left;
    return solved;
  }

  const Setup& setup_;
  Catalog& catalog_;
  const Effort& effort_;
  Stopwatch stopwatch_;
};

}  // namespace

Analysis analyse_game(const Setup& setup, Catalog& catalog, const Effort& effort) {
  return Analyser(setup, catalog, effort).run();
}

}  // namespace sim
