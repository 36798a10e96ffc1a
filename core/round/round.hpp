// The one round loop, which the terminal, the page and the match workers all drive.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "plugins/watch.hpp"
#include "round/setup.hpp"

namespace sim {

struct Forfeit {
  int seat;
  std::uint32_t after;  // the number of moves made before it
  std::array<char, SIM_REASON_SIZE> reason;
};

// What has happened in a round. It is plain bytes, so it can lie in shared memory and outlive a
// worker that crashes.
struct RoundLog {
  std::uint64_t number = 0;  // from 1
  sim_result result{};       // the ranks are 0 for seats that are still in
  std::uint32_t move_count = 0;
  std::uint32_t forfeit_count = 0;
  std::array<Forfeit, SIM_MAX_SEATS> forfeit_slots{};
  std::array<Move, SIM_MAX_ROUND_MOVES> move_slots{};

  std::span<const Move> moves() const { return {move_slots.data(), move_count}; }
  std::span<const Forfeit> forfeits() const { return {forfeit_slots.data(), forfeit_count}; }
  void add_forfeit(int seat, std::uint32_t after, std::string_view reason);
  // Forgets all but the first `count` moves, and the forfeits that came after them.
  void cut_to(std::uint32_t count);
};

class Round {
 public:
  // The round writes into `log` and `watch`, which must outlive it.
  Round(const Setup& setup, std::uint64_t seed, RoundLog& log, Watch& watch);

  // Seats the players of round `number` and plays its opening.
  void start(std::uint64_t number);
  // Starts the round of `saved` and repeats its moves and forfeits. Throws BadInput where they
  // break the rule or are not this match's. It does not compare the ranks.
  void restore(const RoundLog& saved);

  const Setup& setup() const { return setup_; }
  const RoundLog& log() const { return log_; }
  const Position& position() const { return position_; }
  const Status& status() const { return status_; }
  bool over() const { return status_.over(); }
  const MoveSet& legal() const { return legal_; }
  const Player& player(int seat) const { return setup_.players[log_.result.players[seat]]; }
  const Player& mover() const { return player(status_.mover); }
  std::uint32_t opening_length() const { return opening_length_; }

  // Each move so far, after the position in which it was made.
  std::vector<std::pair<Position, Move>> history() const;

  // How many moves came before the last one that a person chose, if there is one.
  std::optional<std::uint32_t> last_choice() const;
  // Goes back to before that move.
  void take_back();

  // These throw Failure if the rule answers with nonsense.
  void play(Move move);
  // The mover gives up.
  void forfeit(std::string_view reason);
  // The mover's strategy, which sees the rule as `shown`, moves or forfeits.
  void ask(const sim_rule& shown);

 private:
  void seat_players(const sim_seating& seating);
  void play_random_opening(const sim_seating& seating);
  void look();
  [[noreturn]] void blame_rule(std::string_view fault) const;

  const Setup& setup_;
  std::uint64_t seed_;
  std::uint64_t round_seed_ = 0;
  RoundLog& log_;
  Watch& watch_;
  Position opened_;
  Position position_;
  Status status_{};
  MoveSet legal_;
  std::uint32_t opening_length_ = 0;
};

// A round with a log and a watch of its own.
struct OwnedRound {
  RoundLog log;
  Watch watch;
  Round round;

  OwnedRound(const Setup& setup, std::uint64_t seed) : round(setup, seed, log, watch) {}
};

}  // namespace sim
