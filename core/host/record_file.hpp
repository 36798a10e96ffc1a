// A record that is open for writing. It is locked, so that two runs cannot write it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "base/stopwatch.hpp"
#include "os/files.hpp"

namespace sim {

class RecordFile {
 public:
  using Mode = AppendedFile::Mode;

  // Throws BadInput. It changes nothing in a file that exists.
  RecordFile(const std::filesystem::path& path, Mode mode);
  RecordFile(const RecordFile&) = delete;
  ~RecordFile();

  const std::filesystem::path& path() const { return path_; }
  // Where the unfinished round of a person is kept.
  std::filesystem::path partial_path() const { return path_.string() + ".partial"; }

  // Drops everything after the first `size` bytes, and ends the last line if it is open.
  void keep(std::uint64_t size);
  // Whole lines. Throws Failure, and then leaves only whole lines in the file. Every few seconds a
  // call also syncs the file, even if it adds nothing, so that little is lost with the machine.
  void append(std::string_view lines);
  // Some file systems report a failed write only at these. They throw Failure.
  void sync();
  void close();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  AppendedFile file_;
  std::uint64_t size_ = 0;
  std::uint64_t synced_size_ = 0;
  Stopwatch since_sync_;
};

}  // namespace sim
