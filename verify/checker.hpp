// Checks the steps of a proof, and then its claim. docs/proofs.md has the format and the argument.
#pragma once

#include <istream>
#include <ostream>
#include <unordered_set>

#include "claim.hpp"
#include "endgame.hpp"
#include "form.hpp"

namespace verify {

class Checker {
 public:
  Checker(const Game& game, Endgame& endgame) : game_(game), endgame_(endgame) {}

  // A step says that a position is lost for its mover, and gives a reply to each move. Returns what
  // is wrong with it, or nothing.
  std::string take_step(std::string_view step) {
    const std::size_t lines = game_.lines.size();
    if (step.size() < lines + 2 || (step[0] != 'm' && step[0] != 'r') || step[1] != ' ')
      return "this is not a step";
    Position position{{}, {}, step[0] == 'm'};
    for (std::size_t i = 0; i < lines; ++i) {
      const char mark = step[2 + i];
      if (mark == 'x' || mark == 'o')
        position.own[mark == 'x' ? 0 : 1].flip(game_.lines[i]);
      else if (mark == '.')
        position.open.flip(game_.lines[i]);
      else if (mark != '-')
        return "this is not a step";
    }
    if (position.is_full()) return "its board is full";

    std::string_view replies = step.substr(std::min(step.size(), lines + 3));
    for (const Line move : game_.lines) {
      if (!is_usable(game_, position, 0, move)) continue;
      if (wins_at_once(game_, position, move) ||
          !is_answered(position.after(move), replies.substr(0, 2)))
        return "the move " + std::to_string(move.low + 1) + '-' + std::to_string(move.high + 1) +
               (replies.size() < 2 ? " has no reply, as if the file were cut short"
                                   : " has no sound reply");
      replies.remove_prefix(std::min<std::size_t>(2, replies.size()));
    }
    lost_.insert(form_of(game_, position));
    return "";
  }

  // To draw is to win if a full board counts for the mover, and to lose if it does not.
  bool proves(const Claim& claim) {
    Position generous = claim.position;
    Position strict = claim.position;
    generous.mover_wins_full_board = true;
    strict.mover_wins_full_board = false;
    if (claim.value == "win") return is_won(strict);
    if (claim.value == "loss") return is_lost(generous);
    return is_won(generous) && is_lost(strict);
  }

 private:
  // Each of these says yes only if that has been shown.

  bool is_lost(const Position& position) {
    if (position.is_full()) return !position.mover_wins_full_board;
    std::string form = form_of(game_, position);
    if (lost_.contains(form)) return true;
    if (endgame_.solve(game_, position).value_or(true)) return false;
    lost_.insert(std::move(form));
    return true;
  }

  bool wins_by(const Position& position, Line line) {
    return wins_at_once(game_, position, line) ||
           (is_usable(game_, position, 0, line) && is_lost(position.after(line)));
  }

  bool is_won(const Position& position) {
    return std::any_of(game_.lines.begin(), game_.lines.end(),
                       [&](Line line) { return wins_by(position, line); });
  }

  // A reply is its two dots, the lower first, as digits in base 32.
  bool is_answered(const Position& position, std::string_view reply) {
    if (position.is_full()) return position.mover_wins_full_board;
    if (reply.size() < 2) return false;
    const std::string_view digits =
        std::string_view("0123456789abcdefghijklmnopqrstuv").substr(0, game_.dots);
    const std::size_t low = digits.find(reply[0]);
    const std::size_t high = digits.find(reply[1]);
    return low < high && high < digits.size() &&
           wins_by(position, {static_cast<int>(low), static_cast<int>(high)});
  }

  const Game& game_;
  Endgame& endgame_;
  std::unordered_set<std::string> lost_;  // forms, whole
};

// False at the end of the file, and at a line that is longer than any proof has.
inline bool read_line(std::istream& file, std::string& line) {
  static std::array<char, 1 << 15> buffer;
  if (!file.getline(buffer.data(), buffer.size())) return false;
  line = buffer.data();
  line.erase(line.find_last_not_of(" \t\r") + 1);
  return true;
}

// Whether the file proves its claim. Prints the claim and the result. Throws NoProof.
inline bool check(std::istream& file, std::ostream& out, Endgame& endgame) {
  std::string line;
  read_line(file, line);
  const Claim claim = read_claim(line);
  out << claim.sentence << '\n' << std::flush;

  Checker checker(claim.game, endgame);
  for (std::uint64_t number = 2; read_line(file, line); ++number)
    if (const std::string fault = line.empty() ? "" : checker.take_step(line); !fault.empty()) {
      out << "Not proved: line " << number << ": " << fault << ".\n";
      return false;
    }
  const bool proved = file.eof() && checker.proves(claim);
  out << (proved ? "Proved.\n" : "Not proved: the steps do not lead to the claim.\n");
  return proved;
}

}  // namespace verify
