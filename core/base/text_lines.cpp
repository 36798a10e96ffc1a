#include "base/text_lines.hpp"

#include <cerrno>
#include <cstring>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace sim {

TextLines::TextLines(std::FILE* file, const std::string& name, const std::string& encoding)
    : file_(file), name_(printable(name)), encoding_(encoding), decoder_(encoding) {}

std::optional<std::string> TextLines::next() {
  while (!ended_ && text_.find('\n') == std::string::npos) read_more();
  if (text_.empty()) return std::nullopt;
  if (++number_ == decoder_.odd_line()) complain_of_encoding(name_, number_, encoding_);
  std::string line = text_.substr(0, text_.find('\n'));
  text_.erase(0, line.size() + 1);
  unbroken_bytes_ = 0;
  return line;
}

void TextLines::read_more() {
  constexpr std::size_t most_at_once = 1 << 16;
  constexpr std::size_t max_mib = 4;
  std::string bytes;
  for (int byte = 0; byte != '\n' && bytes.size() < most_at_once && !ended_;) {
    byte = std::getc(file_);
    ended_ = byte == EOF;
    if (!ended_) bytes += static_cast<char>(byte);
  }
  if (std::ferror(file_) != 0)
    throw BadInput(cat(name_, ": cannot be read: ", std::strerror(errno)));
  unbroken_bytes_ += bytes.size();
  if (unbroken_bytes_ > max_mib << 20)
    throw BadInput(cat(name_, ':', number_ + 1, ":1: this line is longer than the limit of ",
                       max_mib, " MiB"));
  text_ += decoder_.feed(bytes, ended_);
}

}  // namespace sim
