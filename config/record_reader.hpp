// Reads a record, and checks each round against the record's own rule and format.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "base/line_reader.hpp"
#include "config/make_setup.hpp"
#include "match/record.hpp"

namespace sim {

// Damage is thrown as BadInput that names the line. Memory does not grow with the record.
class RecordReader {
 public:
  // Only with Purpose::play may the record have a library loaded, or its strategies created.
  RecordReader(const std::filesystem::path& path, Catalog& catalog, Purpose purpose);

  const std::string& name() const { return file_.name(); }
  const Header& header() const { return header_; }
  const Setup& setup() const { return setup_; }

  // Moves to the next round. A half-written last line gets a warning and counts as the end.
  bool next();
  const Round& round() const { return round_->round; }
  std::uint64_t rounds_read() const { return rounds_read_; }
  // The length of the file up to the end of the last sound line.
  std::uint64_t sound_bytes() const { return sound_bytes_; }

  [[noreturn]] void refuse(const std::string& message) const;
  // For a round that follows the one with which the format ended the match.
  [[noreturn]] void refuse_extra_round() const;

 private:
  void check_versions(Purpose purpose) const;
  void check_round();

  LineReader file_;
  std::uint64_t sound_bytes_ = 0;
  Header header_;
  Setup setup_;
  std::optional<RoundLines> lines_;
  std::optional<OwnedRound> round_;
  RoundLog stated_;
  std::uint64_t length_ = 0;
  std::uint64_t rounds_read_ = 0;
};

}  // namespace sim
