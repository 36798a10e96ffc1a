// A match in progress: its standings so far, and its record if it has one.
#pragma once

#include <memory>
#include <string>

#include "cli/arguments/options.hpp"
#include "host/record_file.hpp"
#include "match/record.hpp"
#include "match/tally.hpp"

namespace sim {

class Session {
 public:
  Session(const Setup& setup, std::uint64_t seed, Shard shard);

  const Setup& setup() const { return setup_; }
  std::uint64_t seed() const { return seed_; }
  std::uint64_t next_round() const { return shard_.round(standings_.rounds); }
  bool finished() const { return standings_.rounds == length_ || tally_.cut_short(); }
  const Standings& standings() const { return standings_; }

  // Rounds that are added from now on are written to `file`.
  void record_to(std::unique_ptr<RecordFile> file) { file_ = std::move(file); }
  void add(const RoundLog& log);
  void flush();

  // Keeps a round that is not finished beside the record, and takes it up again.
  void save_partial(const RoundLog& log) const;
  void open_next_round(Round& round) const;

  // Plays the rest, prints the standings, and returns the exit status. People are always shown
  // their rounds; `show_all` shows the others too.
  int run(const Options& options, bool show_all);

 private:
  void run_unattended(const Options& options);
  void tell_how_to_resume(const Options& options) const;

  const Setup& setup_;
  std::uint64_t seed_;
  Shard shard_;
  std::uint64_t length_;
  Standings standings_;
  Tally tally_;
  RoundLines lines_;
  std::unique_ptr<RecordFile> file_;
  std::string unwritten_;
};

}  // namespace sim
