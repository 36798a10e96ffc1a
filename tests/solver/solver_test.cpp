#include "base/text.hpp"
#include "round/notation.hpp"
#include "solver/canonical.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/setups.hpp"
#include "teach/coach.hpp"

namespace sim::test {
namespace {

using search::Solver;

Solver::Settings generic() {
  Solver::Settings settings;
  settings.shortcuts = false;
  return settings;
}

std::string words(const std::optional<search::Verdict>& verdict, int made = 0) {
  if (!verdict) return "unsolved";
  return cat(search::name_of(verdict->value),
             verdict->moves_left ? cat(' ', made + *verdict->moves_left) : "");
}

std::string solved(const Position& position, bool length, const Solver::Settings& settings = {}) {
  return words(Solver(position, settings).solve_root(std::nullopt, length));
}

// Plays quiet random moves until no side has more than `choices` that do not lose at once.
Position random_position(const Setup& setup, int choices, Random& random) {
  Position position = setup.start();
  for (;;) {
    MoveSet left;
    for (int seat = 0; seat < setup.seats(); ++seat)
      left = left | (position.outlook(seat).legal - position.outlook(seat).losing);
    const Outlook outlook = position.outlook(position.status().mover);
    const MoveSet quiet = outlook.legal - outlook.losing - outlook.winning;
    if (left.count() <= choices || !quiet.any()) return position;
    position.play(quiet.pick(random));
  }
}

}  // namespace

TEST_CASE("known values and lengths", "[solver]") {
  const auto check = [](const char* rule, const std::string& pattern,
                        const std::vector<std::string>& from_four_dots) {
    for (std::size_t i = 0; i < from_four_dots.size(); ++i) {
      INFO(rule << ' ' << pattern << " on " << 4 + i);
      const Setup setup = variant(rule, {cat("board.dots=", 4 + i), "rule.pattern=" + pattern});
      CHECK(solved(setup.start(), true) == from_four_dots[i]);
      if (setup.dots() <= 6) CHECK(solved(setup.start(), true, generic()) == from_four_dots[i]);
    }
  };
  check("standard", "triangle", {"draw", "draw", "loss 15", "loss 19", "loss 25"});
  check("reverse", "triangle", {"draw", "win 7", "win 7"});
  check("standard", "square", {"draw", "draw", "loss 13"});
  check("reverse", "square", {"draw", "draw", "win 11"});
  check("standard", "[1-2,2-3,3-4]", {"draw", "loss 7", "loss 11"});
  check("reverse", "[1-2,1-3,1-4]", {"draw", "win 5", "win 5"});

  const Setup setup = variant("standard");
  const Position position = after(setup, "1-2 3-4 1-3");
  Solver solver(position, {});
  for (const Move move : position.moves()) {
    const bool wins =
        std::string("1-4 1-5 1-6 2-5 2-6 3-5 3-6").find(move_name(position.rule(), move)) !=
        std::string::npos;
    CHECK(words(solver.solve_root(move, true), 3) == (wins ? "win 15" : "loss 14"));
  }
}

TEST_CASE("nine dots are lost, on two threads", "[solver][exhaustive]") {
  Solver::Settings settings;
  settings.jobs = 2;
  CHECK(solved(variant("standard", {"board.dots=9"}).start(), false, settings) == "loss");
}

TEST_CASE("Hajnal's game", "[solver][exhaustive]") {
  for (int dots = 3; dots <= 12; ++dots)
    CHECK(solved(variant("shared-colour", {cat("board.dots=", dots)}).start(), false) ==
          (dots == 6 || dots == 10 || dots == 12 ? "win" : "loss"));
}

TEST_CASE("the number of positions up to relabelling", "[solver][exhaustive]") {
  for (const auto& [dots, count] : {std::pair{5, 136U}, {6, 2250U}, {7, 77'608U}})
    CHECK(each_position(variant("standard", {cat("board.dots=", dots)}).start(), least_packed,
                        [](const Position&) {}) == count);
}

TEST_CASE("the fast path equals the generic one on every six-dot position",
          "[solver][exhaustive]") {
  const Setup setup = variant("standard");
  Solver fast(setup.start(), {});
  Solver slow(setup.start(), generic());
  int differences = 0;
  const std::size_t count = each_position(setup.start(), packed, [&](const Position& position) {
    const int mover = position.status().mover;
    differences += fast.solve(position, mover) == slow.solve(position, mover) ? 0 : 1;
  });
  CHECK(count == 1'350'022);
  CHECK(differences == 0);
  // Again with lengths, and with no table to lean on.
  each_position(setup.start(), least_packed, [&](const Position& position) {
    REQUIRE(solved(position, true) == words(slow.solve(position, position.status().mover, true)));
  });
}

TEST_CASE("the fast path equals the generic one on random positions, however the dots are numbered",
          "[solver]") {
  Random random(7);
  const std::vector<std::string> patterns{"triangle",          "square", "[1-2,2-3,3-4]",
                                          "[1-2,1-3,2-3,3-4]", "k4",     "[1-2,3-4,4-5]"};
  std::array<int, 3> outcomes{};
  for (int trial = 0; trial < 900; ++trial) {
    const bool classic = trial % 3 != 0;
    const int dots = 7 + random.below(classic ? 5 : 2);
    std::vector<std::string> missing;
    for (int line = 1; line < lines_on(dots); ++line)
      if (random.below(10) < trial % 5) missing.push_back(line_name(Line::at(line)));
    const std::vector<std::string> settings{
        cat("board.dots=", dots), cat("board.missing=[", join(missing, ","), ']'),
        "rule.pattern=" + patterns[classic ? 0 : random.below(6)]};
    const Setup setup = variant(classic || trial % 2 == 0 ? "standard" : "reverse", settings);
    const Position position = random_position(setup, classic ? 13 : 10, random);
    if (position.moves().count() > (classic ? 55 : 14)) continue;
    INFO("trial " << trial << ' ' << join(settings, " "));
    const std::string expected = solved(position, true, generic());
    REQUIRE(solved(position, true) == expected);
    ++outcomes[expected[0] == 'w' ? 0 : expected[0] == 'd' ? 1 : 2];

    std::array<std::uint8_t, SIM_MAX_DOTS> to{};
    std::iota(to.begin(), to.end(), 0);
    random.shuffle(std::span(to.data(), dots));
    Position renumbered = position;
    renumbered.relabel(*position.extension<sim_symmetry_api>(SIM_EXTENSION_SYMMETRY), position,
                       to.data());
    REQUIRE(solved(renumbered, true) == expected);
  }
  CHECK(*std::min_element(outcomes.begin(), outcomes.end()) > 50);
}

TEST_CASE("each contest equals the generic search, in every position of random rounds",
          "[solver]") {
  Random random(21);
  const std::vector<std::vector<std::string>> rules{
      {"rule.colours=shared"},
      {"rule.colours=shared", "rule.closing=forbidden", "rule.no_move=loses"},
      {"rule.colours=shared", "rule.passes=1"},
      {"rule.lines=3", "rule.stop_early=true"},
      {"rule.lines=[1,2]", "rule.draw_goes_to=1"},
      {"rule.lives=2"},
      {"rule.passes=[1,0]", "rule.pie=true"},
      {"rule.goals=[{closing=wins,seats=[1]}]", "rule.draw_goes_to=2"},
      {"rule.goals=[{closing=wins,seats=[2]}]", "rule.draw_goes_to=1", "rule.pie=true"},
      {"rule.closing=wins"},
      {}};
  std::map<std::string, int> values;
  for (int trial = 0; trial < 330; ++trial) {
    std::vector<std::string> settings = rules[trial % rules.size()];
    const int dots = trial % 11 < 2 && trial % 5 == 0 ? 12 + random.below(5) : 5 + random.below(4);
    std::vector<int> lines(lines_on(dots));
    std::iota(lines.begin(), lines.end(), 0);
    // Lines among a few dots, some of them the highest, so that there are patterns to be had.
    std::vector<int> used(dots);
    std::iota(used.begin(), used.end(), 0);
    random.shuffle(used);
    used.resize(5 + (dots > 5 ? random.below(2) : 0));
    random.shuffle(lines);
    std::vector<std::string> missing;
    for (int kept = 0; const int index : lines) {
      const Line line = Line::at(index);
      const auto is_used = [&](int dot) { return std::count(used.begin(), used.end(), dot) > 0; };
      if (!is_used(line.low()) || !is_used(line.high()) || ++kept > 11)
        missing.push_back(line_name(line));
    }
    settings.insert(settings.end(),
                    {cat("board.dots=", dots), cat("board.missing=[", join(missing, ","), ']'),
                     cat("rule.pattern=",
                         std::array{"triangle", "triangle", "square", "p4"}[random.below(4)])});
    const Setup setup = variant("custom", settings);
    Solver fast(setup.start(), {});
    Solver slow(setup.start(), generic());
    for (Position position = setup.start(); !position.status().over();
         position.play(position.moves().pick(random))) {
      INFO("trial " << trial << ' ' << join(settings, " "));
      const int hero = random.below(2);
      const std::string expected = words(slow.solve(position, hero, true));
      REQUIRE(words(fast.solve(position, hero, true)) == expected);
      REQUIRE(Solver(position, {}).value(position, hero) == slow.value(position, hero));
      ++values[expected.substr(0, 3)];
    }
  }
  for (const char* value : {"win", "dra", "los"}) CHECK(values[value] > 100);
}

TEST_CASE("other turn orders, actions, scores and seats agree with plain minimax", "[solver]") {
  Random random(9);
  for (const char* name : {"pie", "several-lines", "maker-breaker", "counting-triangles",
                           "shared-colour", "four-colour"})
    for (int trial = 0; trial < 12; ++trial) {
      std::vector<std::string> settings{cat("board.dots=", trial < 2 ? 4 + trial : 6)};
      if (name[0] == 'f')
        settings.insert(settings.end(), {"board.seats=3", "rule.pattern=[1-2,2-3,3-4]"});
      const Setup setup = variant(name, settings);
      const Position position = trial < 2 ? setup.start() : random_position(setup, 8, random);
      INFO(name << ' ' << trial);
      const int mover = position.status().mover;
      Oracle oracle(mover);
      Solver solver(position, {});
      for (const Move move : position.moves())
        REQUIRE(words(solver.solve(position.after(move), mover, true)) ==
                words(oracle.verdict(position.after(move))));
      REQUIRE(solved(position, true) == words(oracle.verdict(position)));
    }
}

TEST_CASE("teams, more colours and redrawn lines agree with plain minimax", "[solver]") {
  Random random(13);
  std::set<std::string> verdicts;
  for (const auto& [name, settings] : std::vector<std::pair<const char*, std::vector<std::string>>>{
           {"partners", {"board.dots=5", "rule.pattern=p4"}},
           {"three-colours", {"board.dots=4", "rule.pattern=p3"}},
           {"take-over", {"board.dots=4", "rule.idle_limit=3"}},
           {"take-over", {"board.dots=4", "rule.idle_limit=4", "rule.pattern=p4"}}}) {
    const Setup setup = variant(name, settings);
    Solver solver(setup.start(), {});
    std::vector<Oracle> oracles{Oracle(0), Oracle(1), Oracle(2), Oracle(3)};
    for (int round = 0; round < 6; ++round)
      for (Position position = setup.start(); !position.status().over();
           position.play(position.moves().pick(random))) {
        INFO(name << ' ' << round);
        const int mover = position.status().mover;
        const std::string truth = words(oracles[mover].verdict(position));
        REQUIRE(words(solver.solve(position, mover, true)) == truth);
        verdicts.insert(truth.substr(0, 3));
      }
  }
  CHECK(verdicts.size() == 3);
}

TEST_CASE("canonical forms are equal exactly for renumbered positions", "[solver]") {
  Random random(14);
  const Setup setup = variant("standard");
  std::map<std::uint64_t, std::string> forms;
  std::set<std::string> distinct;
  for (int round = 0; round < 1500; ++round)
    for (Position position = setup.start(); !position.status().over();
         position.play(position.moves().pick(random))) {
      const std::string form = bytes_of(search::canonical(position));
      REQUIRE(forms.emplace(least_packed(position), form).first->second == form);
      distinct.insert(form);
    }
  CHECK(distinct.size() == forms.size());
  CHECK(forms.size() > 1000);
}

TEST_CASE("threads and a tiny table change no answer", "[solver]") {
  Solver::Settings settings;
  settings.jobs = 4;
  settings.memory = 1 << 19;
  CHECK(solved(variant("standard", {"board.dots=8"}).start(), true, settings) == "loss 25");
  CHECK(solved(variant("shared-colour", {"board.dots=10"}).start(), false, settings) == "win");
}

TEST_CASE("a refuted win that comes from elsewhere is not taken for a loss", "[solver]") {
  const Setup setup = variant("five-point");
  Solver::Settings settings = generic();
  settings.peers = 1;
  Solver sender(setup.start(), settings);
  REQUIRE(words(sender.solve_root(std::nullopt, false)) == "draw");

  Solver hearer(setup.start(), settings);
  hearer.hear(0, sender.take_news(), true);
  hearer.hear(0, {}, true);
  CHECK(words(hearer.solve_root(std::nullopt, false)) == "draw");
  CHECK(hearer.nodes() == 0);

  Solver resumed(setup.start(), generic());
  REQUIRE(resumed.learn({{}, {0, Outcome::win}, search::unlimited, false}));
  CHECK(words(resumed.solve_root(std::nullopt, false)) == "draw");
}

TEST_CASE("questions after the budget is spent cost next to nothing", "[solver]") {
  const Setup setup = variant("standard", {"board.dots=32"});
  Solver::Settings settings;
  settings.nodes = 1000;
  Solver solver(setup.start(), settings);
  for (const Move move : setup.start().moves()) REQUIRE(!solver.solve_root(move, false));
  CHECK(solver.nodes() < 2100);
}

TEST_CASE("a solve that runs out of nodes hands on what it found", "[solver][exhaustive]") {
  const Setup setup = variant("standard", {"board.dots=9", "board.opening=[1-2,3-4,5-6,1-3]"});
  Solver whole(setup.start(), {});
  const auto expected = whole.solve_root(std::nullopt, false);
  REQUIRE(expected);

  Solver::Settings settings;
  settings.nodes = whole.nodes() * 9 / 10;
  settings.keeps_findings = true;
  Solver first(setup.start(), settings);
  REQUIRE(!first.solve_root(std::nullopt, false));
  Solver second(setup.start(), {});
  for (const search::Finding& finding : first.take_findings()) REQUIRE(second.learn(finding));
  CHECK(second.solve_root(std::nullopt, false) == expected);
  CHECK(second.nodes() < whole.nodes() / 2);
}

}  // namespace sim::test
