// Reads a record, and checks each round against the record's own rule and format.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "base/line_reader.hpp"
#include "match/match.hpp"
#include "match/record.hpp"

namespace sim {

// Makes the setup that the header of the record at `path` describes.
using SetupMaker = std::function<Setup(const Header& header, const std::filesystem::path& path)>;

// Damage is thrown as BadInput that names the line. Memory does not grow with the record.
class RecordReader {
 public:
  RecordReader(const std::filesystem::path& path, const SetupMaker& make_setup);

  const std::string& name() const { return file_.name(); }
  const Header& header() const { return header_; }
  const Setup& setup() const { return setup_; }
  // The record's match, before its first round.
  Match new_match() const { return {setup_, header_.seed, header_.shard}; }

  // Gives the next round to `match`, which is the record's own or the whole that it is a shard of.
  // False at the end. A half-written last line gets a warning and counts as the end.
  bool feed(Match& match);
  const Round& round() const { return round_->round; }
  // Whether the record has ended with a round that goes on. That is round(), and no match takes it.
  bool ends_unfinished() const { return ends_unfinished_; }
  std::uint64_t rounds_read() const { return rounds_read_; }
  // The length of the file up to the end of the last finished round.
  std::uint64_t sound_bytes() const { return sound_bytes_; }

  [[noreturn]] void refuse(const std::string& message) const;

 private:
  void check_round(const Match& match);

  LineReader file_;
  std::uint64_t sound_bytes_ = 0;
  Header header_;
  Setup setup_;
  std::optional<RoundLines> lines_;
  std::optional<OwnedRound> round_;
  RoundLog stated_;
  std::uint64_t length_ = 0;
  std::uint64_t rounds_read_ = 0;
  bool ends_unfinished_ = false;
};

}  // namespace sim
