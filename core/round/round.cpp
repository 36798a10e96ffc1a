#include "round/round.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace sim {
namespace {

// Rounds count from 1, so stream 0 is free for what is not a round's own.
std::uint64_t format_seed(std::uint64_t seed) { return derive(derive(seed, 0), 0); }
std::uint64_t opening_seed(std::uint64_t seed) { return derive(derive(seed, 0), 1); }

}  // namespace

void RoundLog::add_forfeit(int seat, std::uint32_t after, std::string_view reason) {
  Forfeit& forfeit = forfeit_slots.at(forfeit_count) = {seat, after, {}};
  const std::string text = printable(reason);
  std::size_t length = 0;  // whole characters only
  for (std::string_view rest = text; !rest.empty();) {
    take_code(rest);
    if (text.size() - rest.size() >= forfeit.reason.size()) break;
    length = text.size() - rest.size();
  }
  text.copy(forfeit.reason.data(), length);
  ++forfeit_count;
}

void RoundLog::cut_to(std::uint32_t count) {
  move_count = count;
  while (forfeit_count > 0 && forfeits().back().after > count) --forfeit_count;
}

Round::Round(const Setup& setup, std::uint64_t seed, RoundLog& log, Watch& watch)
    : setup_(setup),
      seed_(seed),
      log_(log),
      watch_(watch),
      opened_(setup.start()),
      position_(opened_) {}

void Round::start(std::uint64_t number) {
  log_.number = number;
  log_.forfeit_count = 0;
  log_.move_count = static_cast<std::uint32_t>(setup_.opening.size());
  std::copy(setup_.opening.begin(), setup_.opening.end(), log_.move_slots.begin());
  round_seed_ = derive(seed_, number);

  sim_seating seating{};
  watch_.enter(Watch::format);
  {
    const Suspect suspect(setup_.format->part().label);
    setup_.format->api<sim_format_api>().seat(setup_.format->self(), number - 1, format_seed(seed_),
                                              &seating);
  }
  watch_.enter(Watch::rule);
  seat_players(seating);
  position_ = opened_;
  look();
  if (seating.opening_moves > 0) play_random_opening(seating);
  opening_length_ = log_.move_count;
}

void Round::seat_players(const sim_seating& seating) {
  log_.result = {setup_.board().seats, {}, {}};
  for (int seat = 0; seat < setup_.seats(); ++seat) {
    const std::uint32_t player = seating.players[seat];
    if (player >= setup_.players.size() ||
        std::count(seating.players, seating.players + seat, player) > 0)
      throw Failure(cat(setup_.format->part().label,
                        " seated an unknown player, or one twice, in round ", log_.number));
    log_.result.players[seat] = player;
  }
}

// Only moves that put nobody out, so the opening is shorter where those run out.
void Round::play_random_opening(const sim_seating& seating) {
  Random random(derive(opening_seed(seed_), seating.opening));
  MoveSet options = legal_;
  for (std::uint32_t made = 0; made < seating.opening_moves && options.any();) {
    const Move move = options.pick(random);
    options.remove(move);
    const Status then = position_.after(move).status();
    if (!std::equal(then.ranks, then.ranks + SIM_MAX_SEATS, status_.ranks)) continue;
    play(move);
    options = legal_;
    ++made;
  }
}

void Round::restore(const RoundLog& saved) {
  start(saved.number);
  if (!std::equal(saved.result.players, saved.result.players + setup_.seats(), log_.result.players))
    throw BadInput("the players are not seated as this match's format seats them");
  if (saved.move_count < opening_length_ ||
      !std::equal(log_.moves().begin(), log_.moves().end(), saved.moves().begin()))
    throw BadInput("the moves do not start with this round's opening");

  for (;;) {
    const std::uint32_t made = log_.move_count;
    if (log_.forfeit_count < saved.forfeit_count) {
      const Forfeit& next = saved.forfeits()[log_.forfeit_count];
      if (next.after == made && next.seat == status_.mover) {
        forfeit(next.reason.data());
        continue;
      }
      if (next.after <= made || made == saved.move_count)
        throw BadInput(cat("seat ", next.seat + 1, " is not the one to move after ",
                           counted(next.after, "move"), ", so it cannot forfeit"));
    }
    if (made == saved.move_count) return;
    const Move move = saved.moves()[made];
    if (move >= SIM_MAX_LINES + SIM_MAX_ACTIONS || !legal_.has(move))
      throw BadInput(cat("move ", made + 1, ", ", move_name(position_.rule(), move),
                         over() ? ", comes after the end of the round" : ", is not legal"));
    play(move);
  }
}

std::vector<std::pair<Position, Move>> Round::history() const {
  std::vector<std::pair<Position, Move>> steps;
  Position position(position_.rule());
  for (const Move move : log_.moves()) {
    for (const Forfeit& forfeit : log_.forfeits())
      if (forfeit.after == steps.size()) position.retire(forfeit.seat);
    steps.emplace_back(position, move);
    position.play(move);
  }
  return steps;
}

std::optional<std::uint32_t> Round::last_choice() const {
  const auto steps = history();
  for (std::uint32_t made = log_.move_count; made-- > opening_length_;)
    if (player(steps[made].first.status().mover).is_person()) return made;
  return std::nullopt;
}

void Round::take_back() {
  RoundLog earlier = log_;
  earlier.cut_to(last_choice().value_or(log_.move_count));
  restore(earlier);
}

void Round::play(Move move) {
  if (log_.move_count == log_.move_slots.size())
    blame_rule(cat("did not end the round within ", SIM_MAX_ROUND_MOVES, " moves"));
  log_.move_slots[log_.move_count++] = move;
  position_.play(move);
  look();
}

void Round::forfeit(std::string_view reason) {
  const int seat = status_.mover;
  log_.add_forfeit(seat, log_.move_count, reason);
  position_.retire(seat);
  look();
  if (status_.is_in(seat)) blame_rule("kept a seat in after its forfeit");
}

void Round::ask(const sim_rule& shown) {
  static constexpr std::int32_t never = 0;  // a strategy that runs too long is stopped from outside
  const int seat = status_.mover;
  const Instance& strategy = *mover().strategy;

  std::array<char, SIM_REASON_SIZE> reason;  // NOLINT(*-member-init): clearing it all would be slow
  reason[0] = '\0';
  // A move's seed depends on nothing but its place, so a round can go on from any move.
  const std::uint64_t seed =
      mix(round_seed_ + std::uint64_t{log_.move_count} * SIM_MAX_SEATS + seat);
  const sim_turn turn{sizeof(sim_turn),
                      static_cast<std::uint32_t>(seat),
                      &shown,
                      position_.state(),
                      reinterpret_cast<const sim_set*>(&legal_),
                      log_.move_slots.data(),
                      log_.move_count,
                      seed,
                      setup_.move_time,
                      &never,
                      reason.data()};

  watch_.enter(seat);
  const Move move = strategy.api<sim_strategy_api>().choose(strategy.self(), &turn);
  watch_.enter(Watch::rule);

  if (move < SIM_MAX_LINES + SIM_MAX_ACTIONS && legal_.has(move)) return play(move);
  reason.back() = '\0';
  if (move != SIM_NO_MOVE)
    return forfeit(cat("returned the illegal move ", move_name(shown, move)));
  forfeit(reason[0] != '\0' ? reason.data() : "returned no move");
}

void Round::look() {
  position_.read(status_);
  const int seats = status_.seats;
  for (int seat = 0; seat < seats; ++seat) log_.result.ranks[seat] = status_.ranks[seat];
  if (over()) {
    legal_ = {};
    for (int seat = 0; seat < seats; ++seat) {
      const int rank = status_.ranks[seat];
      if (rank != 1 + std::count_if(status_.ranks, status_.ranks + seats,
                                    [&](int other) { return other < rank; }))
        blame_rule("ended the round with ranks that make no sense");
    }
    return;
  }
  if (status_.mover < 0 || status_.mover >= seats || !status_.is_in(status_.mover))
    blame_rule("gave the turn to a seat that is not in the round");
  position_.read(legal_);
  if (!legal_.any()) blame_rule("left the mover without a legal move");
}

void Round::blame_rule(std::string_view fault) const {
  throw Failure(cat(setup_.rule->part().label, ' ', fault, " (round ", log_.number, ", after ",
                    counted(log_.move_count, "move"), ')'));
}

}  // namespace sim
