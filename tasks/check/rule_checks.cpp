#include <array>
#include <cmath>
#include <numeric>

#include <sim/pattern.hpp>

#include "base/text.hpp"
#include "check/check.hpp"
#include "facts/english.hpp"
#include "facts/told.hpp"
#include "plugins/growth.hpp"
#include "round/notation.hpp"

namespace sim::conformance {
namespace {

// Whether the mover can be asked for a move; the check "moves" says if not.
bool is_playable(const Position& position) {
  const Status status = position.status();
  return status.mover >= 0 && status.mover < status.seats && position.moves().any();
}

Position before_last(const Probe& probe) {
  Position position(probe.position.rule());
  for (const Move move : probe.moves.first(probe.moves.size() - 1)) position.play(move);
  return position;
}

template <class Function>
void need(const Probe& probe, Function sim_rule_api::* function) {
  if (probe.position.rule().api->*function == nullptr)
    throw NotOffered("the host does this move by move");
}

void moves(const Probe& probe) {
  const Position& position = probe.position;
  const Status status = position.status();
  const MoveSet legal = position.moves();
  expect(status.over() || (status.mover >= 0 && status.mover < status.seats),
         "the mover is not a seat");
  expect(status.over() || legal.any(), "the round is not over, but there is no legal move");
  expect(!status.over() || !legal.any(), "the round is over, but there are legal moves");
  for (const Move move : legal - MoveSet::from(position.rule().board.lines)) {
    const std::string name = move_name(position.rule(), move);
    expect(is_action(move), "a line that is not on the board is legal");
    expect(
        !name.empty() && std::isalpha(static_cast<unsigned char>(name[0])) != 0 &&
            name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos,
        "a legal action has no name, or one that is not a lower-case word");
  }
}

void ends(const Probe& probe) {
  expect(probe.moves.size() < SIM_MAX_ROUND_MOVES || probe.position.status().over(),
         "the round is not over after 4,096 moves");
  if (probe.moves.size() > SIM_MAX_LINES) return;  // a loop would have shown by now
  Position earlier(probe.position.rule());
  for (const Move move : probe.moves) {
    expect(earlier != probe.position,
           "the round is back in an earlier position, so it can go on for ever");
    earlier.play(move);
  }
}

void deterministic_rule(const Probe& probe) {
  const sim_rule& rule = probe.position.rule();
  const std::uint32_t size = rule.api->state_size(rule.self);
  std::vector<std::uint64_t> dirty(probe.position.words().size(), 0xA5A5A5A5A5A5A5A5);
  rule.api->start(rule.self, dirty.data());
  for (const Move move : probe.moves) rule.api->play(rule.self, dirty.data(), move);
  expect(std::memcmp(dirty.data(), probe.position.state(), size) == 0,
         "the same moves gave another state; keep all that changes in the state, and set every "
         "byte of it");
  const MoveSet legal = probe.position.moves();
  expect(legal == probe.position.moves(), "the same state gave other legal moves");
}

void expect_sound_ranks(const Status& status) {
  const auto* ranks = status.ranks;
  for (int seat = 0; seat < status.seats; ++seat) {
    expect(!status.over() || !status.is_in(seat), "the round is over, but a seat has no rank");
    expect(ranks[seat] <= status.seats, "a rank is greater than the number of seats");
    const auto above =
        std::count_if(ranks, ranks + status.seats, [&](int other) { return other < ranks[seat]; });
    expect(!status.over() || ranks[seat] == above + 1,
           "a rank is not one more than the number of seats above it");
    expect(status.over() || ranks[seat] != 1, "a seat ranks first before the round is over");
    expect(status.mover != seat || status.is_in(seat), "the mover is out");
    const int first = status.teams.first(seat);
    expect(ranks[seat] == ranks[first] && status.scores[seat] == status.scores[first],
           "partners differ in rank or score");
  }
}

void ranks(const Probe& probe) {
  const Status status = probe.position.status();
  expect_sound_ranks(status);
  if (probe.moves.empty()) return;
  const Status before = before_last(probe).status();
  for (int seat = 0; seat < status.seats; ++seat)
    expect(before.is_in(seat) || before.ranks[seat] == status.ranks[seat],
           "a final rank has changed");
}

void retire(const Probe& probe) {
  if (!is_playable(probe.position)) return;
  const int seat = probe.position.status().mover;
  Position position = probe.position;
  position.retire(seat);
  Random random(probe.moves.size());
  for (int made = 0; made < 40; ++made, position.play(position.moves().pick(random))) {
    expect(position.status().ranks[seat] > 1, "a seat that forfeits is still in, or ranks first");
    expect_sound_ranks(position.status());
    if (!is_playable(position)) break;
  }
  expect(position.status().over() || position.moves().any(),
         "after a forfeit there is no legal move");
}

void explanation(const Probe& probe) {
  const Position& position = probe.position;
  const auto* given = position.extension<sim_explain_api>(SIM_EXTENSION_EXPLAIN);
  if (given == nullptr) return;
  const std::optional<sim_explain_api> api = at_full_size(given);
  expect(api.has_value(), "its table for explain/1 is too short");
  for (int seat = 0; seat < position.seats() && api->counters != nullptr; ++seat) {
    std::array<sim_counter, SIM_MAX_COUNTERS> counters{};
    api->counters(position.rule().self, position.state(), seat, counters.data());
    for (const sim_counter& counter : counters)
      expect(counter.name[SIM_NAME_SIZE - 1] == '\0', "a counter's name is too long");
  }
}

void expect_sound_translations(const Part& part) {
  if (!part.translations) return;
  for (const Value& language : part.translations->items)
    expect(language.key.size() == 2,
           R"(a language of its translations is not named by two letters, as "pt" is)");
  for (const Value& language : part.translations->items)
    for (const Value& text : language.items) {
      const std::vector<std::string> known = blanks_in(text.key);
      for (const std::string& blank : blanks_in(text.text))
        if (blank != "name" && std::find(known.begin(), known.end(), blank) == known.end())
          throw Flaw(cat("the translation of ", quote(text.key), " has the unknown blank {",
                         printable(blank), '}'));
    }
}

void facts(const Probe& probe) {
  const Position& position = probe.position;
  if (!tells_facts(position)) throw NotOffered("the host says only what it can see");
  const auto ask = [&](const Position& asked, std::uint32_t topic, std::uint32_t which = 0) {
    for (const std::string& fault : told_about(asked, topic, which).faults) throw Flaw(fault);
  };
  if (probe.moves.empty()) {
    expect_sound_translations(probe.setup.rule->part());
    ask(position, SIM_ABOUT_RULES);
  } else {
    ask(before_last(probe), SIM_ABOUT_MOVE, probe.moves.back());
  }
  ask(position, SIM_ABOUT_BOARD);
  for (int seat = 0; seat < position.seats(); ++seat) ask(position, SIM_ABOUT_GOAL, seat);
  for (const Move action : named_actions(position.rule())) ask(position, SIM_ABOUT_ACTION, action);
  if (!is_playable(position)) return;
  ask(position, SIM_ABOUT_TURN);
  MoveSet refused = MoveSet::from(position.rule().board.lines) - position.moves();
  if ((position.rule().traits.flags & SIM_TRAIT_REDRAWS) == 0)
    for (const sim_set& coloured : position.view().lines)
      refused = refused - MoveSet::from(coloured);
  if (Random random(probe.moves.size()); refused.any())
    ask(position, SIM_ABOUT_REFUSAL, refused.pick(random));
}

void view(const Probe& probe) {
  explanation(probe);
  const Position& position = probe.position;
  const sim_view seen = position.view();
  MoveSet coloured;
  for (int seat = 0; seat < position.seats(); ++seat)
    expect(seen.colours[seat] < position.colours(), "a seat draws in a colour that does not exist");
  for (int colour = 0; colour < position.colours(); ++colour) {
    expect(!(coloured & MoveSet::from(seen.lines[colour])).any(), "a line has two colours");
    coloured = coloured | MoveSet::from(seen.lines[colour]);
  }
  expect(!(coloured - MoveSet::from(position.rule().board.lines)).any(),
         "a line that is not on the board is coloured");
  if ((position.rule().traits.flags & SIM_TRAIT_REDRAWS) != 0) return;
  for (const Move move : probe.moves)
    expect(is_action(move) || coloured.has(move),
           "a line was played but has no colour; call game.draw(line)");
  expect(!(coloured & position.moves()).any(),
         "a coloured line is legal; a rule that redraws lines must say so in its traits");
  if (!probe.moves.empty())
    expect(!(before_last(probe).figure(probe.moves.back()) - coloured).any(),
           "the closed figure has a line with no colour");
}

void outlook(const Probe& probe) {
  need(probe, &sim_rule_api::outlook);
  if (!is_playable(probe.position)) return;
  expect(probe.position.outlook(probe.position.status().mover) == probe.position.tried_outlook(),
         "the moves said to lose, win or cost at once are not those that do; remove .goal from "
         "info unless it holds");
}

void perft(const Probe& probe) {
  need(probe, &sim_rule_api::perft);
  for (std::uint32_t depth = 0; depth <= (probe.position.moves().count() > 12 ? 2U : 3U); ++depth)
    expect(probe.position.perft(depth) == probe.position.stepped_perft(depth),
           "perft differs from a count made move by move");
}

void playouts(const Probe& probe) {
  need(probe, &sim_rule_api::playouts);
  const Position& position = probe.position;
  const int count = position.dots() > 8 ? 60 : 400;
  const sim_playouts stepped = position.stepped_playouts(SIM_PLAYOUT_UNIFORM, count, 1);
  const sim_playouts batched = position.playouts(SIM_PLAYOUT_UNIFORM, count, 2);
  // Chance alone is a billion to one against a gap of six standard errors.
  const auto alike = [&](std::uint64_t a, std::uint64_t b) {
    const double share = static_cast<double>(a + b) / (2 * count);
    return std::abs(static_cast<double>(a) - static_cast<double>(b)) <=
           6 * std::sqrt(2 * count * share * (1 - share));
  };
  for (int seat = 0; seat < position.seats(); ++seat)
    expect(alike(stepped.wins[seat], batched.wins[seat]) &&
               alike(stepped.draws[seat], batched.draws[seat]),
           "playouts end otherwise than random rounds played move by move");

  const sim_playouts safe = position.playouts(SIM_PLAYOUT_SAFE, 8, 3);
  const sim_playouts again = position.playouts(SIM_PLAYOUT_SAFE, 8, 3);
  expect(std::memcmp(&safe, &again, sizeof safe) == 0, "the same seed gave other playouts");
  if (!is_playable(position)) return;
  const int mover = position.status().mover;
  const Outlook now = position.tried_outlook();
  if (position.seats() == 2 && (now.legal - now.losing).any())
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      const sim_playouts one = position.playouts(SIM_PLAYOUT_SAFE, 1, seed);
      expect(one.moves > 1 || one.ranks[mover] == 1,
             "a safe playout lost at once, though it had a safe move");
    }
}

void seeded(const Probe& probe) {
  const sim_seeded_api api = probe.setup.rule->seeded();
  if (api.play == nullptr) throw NotOffered("the host does this move by move");
  const std::uint64_t seed = probe.moves.size();
  std::vector<Move> moves(SIM_MAX_ROUND_MOVES);
  std::uint32_t movers = 0;
  Position played = probe.position;
  const std::uint32_t count = played.play_seeded(api, seed, moves.data(), 0, movers);
  Position stepped = probe.position;
  std::uint32_t made = 0;
  std::uint32_t moved = 0;
  for (; made < std::min<std::uint32_t>(count, SIM_MAX_ROUND_MOVES) && is_playable(stepped);
       ++made) {
    moved |= 1U << stepped.status().mover;
    Random random(move_seed(seed, made, stepped.status().mover));
    expect(moves[made] == stepped.moves().pick(random),
           "a seed gave another move than it does move by move");
    stepped.play(moves[made]);
  }
  expect(made == count && moved == movers && played == stepped,
         "a seeded round ends otherwise than move by move");
}

void duel(const Probe& probe) {
  const Position& position = probe.position;
  if (position.extension<sim_duel_api>(SIM_EXTENSION_DUEL) == nullptr)
    throw NotOffered("it does not promise to be a plain game of one pattern");
  sim_duel said;
  if (!is_playable(position) || !position.duel(said)) return;
  const Status status = position.status();
  const MoveSet open = MoveSet::from(said.open);
  expect(std::count(status.ranks, status.ranks + status.seats, 0) == 2,
         "it calls this a duel, but not exactly two seats are in");
  expect(position.moves() == open,
         "in a duel exactly the open lines are legal; remove .goal from info unless it holds");
  expect(said.pattern > 0 && said.pattern < 1U << lines_on(SIM_MAX_PATTERN_POINTS),
         "the duel's pattern is not one");
  const MoveSet closing =
      Pattern(said.pattern).closing(neighbours(MoveSet::from(said.mine)), position.dots(), open);
  for (const Move move : open) {
    const Position next = position.after(move);
    const Status then = next.status();
    MoveSet line;
    line.add(move);
    if (closing.has(move) || open == line) {
      const Outcome due = !closing.has(move)            ? Outcome::draw
                          : said.goal == SIM_GOAL_AVOID ? Outcome::loss
                                                        : Outcome::win;
      expect(then.over() && then.outcome(status.mover) == due,
             "a closed pattern or a full board does not end the duel as stated; remove .goal from "
             "info unless it holds");
      continue;
    }
    sim_duel later;
    expect(!then.over() && then.mover != status.mover && next.duel(later) &&
               later.goal == said.goal && later.pattern == said.pattern &&
               MoveSet::from(later.mine) == MoveSet::from(said.theirs) &&
               MoveSet::from(later.theirs) == (MoveSet::from(said.mine) | line) &&
               MoveSet::from(later.open) == open - line,
           "a quiet move does not pass the duel on to the other seat; remove .goal from info "
           "unless it holds");
  }
}

void symmetry(const Probe& probe) {
  const Position& position = probe.position;
  const auto* api = position.extension<sim_symmetry_api>(SIM_EXTENSION_SYMMETRY);
  if (api == nullptr) throw NotOffered("it does not claim to be symmetric");
  std::vector<std::uint8_t> to(position.dots());
  std::iota(to.begin(), to.end(), 0);
  const auto image = [&](const Position& original) {
    Position result = original;
    result.relabel(*api, original, to.data());
    return result;
  };
  const auto moved = [&](Move move) {
    return is_action(move) ? move
                           : Line::between(to[Line{move}.low()], to[Line{move}.high()]).index;
  };
  const auto require = [](bool alike, const std::string& what) {
    if (!alike)
      throw Flaw("renumbering the dots changes " + what +
                 "; remove .symmetric from info if some dots are special, or if Memory holds a dot "
                 "or a line");
  };
  for (std::uint64_t seed = 0; seed < 2; ++seed) {
    Random(derive(seed, probe.moves.size())).shuffle(to);
    const Position twin = image(position);
    const std::array<sim_status, 2> statuses{position.status(), twin.status()};
    require(std::memcmp(statuses.data(), &statuses[1], sizeof(sim_status)) == 0 &&
                twin.moves().count() == position.moves().count(),
            "the status or the legal moves");
    for (const Move move : position.moves())
      require(
          twin.moves().has(moved(move)) && twin.after(moved(move)) == image(position.after(move)),
          "what the next move does");
  }
}

constexpr std::array<Check, 14> rule_list{{{"moves", moves},
                                           {"ends", ends},
                                           {"deterministic", deterministic_rule},
                                           {"ranks", ranks},
                                           {"retire", retire},
                                           {"view", view},
                                           {"facts", facts},
                                           {"outlook", outlook},
                                           {"perft", perft},
                                           {"playouts", playouts},
                                           {"seeded", seeded},
                                           {"duel", duel},
                                           {"contest", check_contest},
                                           {"symmetry", symmetry}}};

}  // namespace

std::span<const Check> rule_checks() { return rule_list; }

}  // namespace sim::conformance
