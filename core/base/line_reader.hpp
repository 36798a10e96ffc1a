// Reads a file of JSON Lines, of any length, in constant memory.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "base/files.hpp"

namespace sim {

// Whatever goes wrong is thrown as BadInput that names the file.
class LineReader {
 public:
  // Set by a front end that shows how much of a file has been read, from 0 to 1.
  static inline std::function<void(const std::string& name, double share)> on_progress;

  explicit LineReader(const std::filesystem::path& path);

  // The next line that is not blank, trimmed; an empty one at the end. It lives until the next
  // call.
  std::string_view next();

  const std::string& name() const { return name_; }
  // Of the line last read: its number, the bytes up to its end, and whether a line break ends it.
  std::uint64_t number() const { return number_; }
  std::uint64_t offset() const { return offset_; }
  bool ended() const { return ended_; }

  // "path:line:1: message".
  std::string located(const std::string& message) const;

 private:
  std::size_t find_line_end();

  std::string name_;
  File file_;
  std::uint64_t size_;  // 0 if it is not known
  std::string buffer_;
  std::size_t used_ = 0;  // of the buffer
  std::uint64_t number_ = 0;
  std::uint64_t offset_ = 0;
  bool ended_ = true;
};

}  // namespace sim
