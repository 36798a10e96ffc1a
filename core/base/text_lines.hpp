// Reads a user's text a line at a time, in constant memory, and never waits for a later line.
#pragma once

#include <cstdio>
#include <optional>
#include <string>

#include "base/encoding.hpp"

namespace sim {

class TextLines {
 public:
  // `file` must outlive this. The encoding is as for read_text().
  TextLines(std::FILE* file, const std::string& name, const std::string& encoding);

  // Without its line end; nothing at the end of the file. Throws BadInput that names the file.
  std::optional<std::string> next();

 private:
  void read_more();

  std::FILE* file_;
  std::string name_;
  std::string encoding_;
  Decoder decoder_;
  std::string text_;
  std::size_t unbroken_bytes_ = 0;  // read since the last line end
  std::uint64_t number_ = 0;
  bool ended_ = false;
};

}  // namespace sim
