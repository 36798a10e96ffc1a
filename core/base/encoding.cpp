#include "base/encoding.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace sim {
namespace {

// Null unless the bytes start like UTF-16.
const char* utf16_of(std::string_view bytes) {
  if (bytes.size() < 2) return nullptr;
  if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) return "UTF-16BE";
  return bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0) ? "UTF-16LE" : nullptr;
}

void require_known(const Converter& converter, const std::string& name) {
  if (!converter.knows_encoding()) throw BadInput(cat("this system cannot read ", quote(name)));
}

}  // namespace

bool is_encoding(const std::string& name) {
  return !name.empty() && Converter(name).knows_encoding();  // an empty name means the locale's
}

Decoder::Decoder(const std::string& encoding) : is_named_(!encoding.empty()) {
  if (is_named_) require_known(whole_.emplace(encoding), encoding);
}

// Returns where in `text` the first odd line is.
std::size_t Decoder::append_lines(std::string_view& bytes, std::string& text, bool are_last) {
  std::size_t first_odd = std::string::npos;
  if (!has_text_ && bytes.starts_with("\uFEFF")) bytes.remove_prefix(3);
  while (!bytes.empty()) {
    const std::size_t end = bytes.find_first_of("\r\n");
    if (end == std::string_view::npos && !are_last) break;
    std::string_view line = bytes.substr(0, std::min(end, bytes.size() - 1) + 1);
    bytes.remove_prefix(line.size());
    const std::size_t start = text.size();
    if (std::string_view tried = line; utf8_.append(tried, text, true) == std::string::npos)
      continue;
    text.resize(start);
    first_odd = std::min(first_odd, start);
    if (!windows_) require_known(windows_.emplace("WINDOWS-1252"), "WINDOWS-1252");
    windows_->append(line, text, true);
  }
  return first_odd;
}

std::string Decoder::feed(std::string_view bytes, bool are_last) {
  held_ += bytes;
  if (const char* utf16 = utf16_of(held_);
      !std::exchange(has_bytes_, true) && !whole_ && utf16 != nullptr)
    require_known(whole_.emplace(utf16, 2), utf16);
  const bool is_utf16 = whole_ && !is_named_;
  std::string_view rest(held_.data(), held_.size() - (is_utf16 ? held_.size() % 2 : 0));
  const std::size_t offered = rest.size();
  std::string text;
  const std::size_t odd =
      whole_ ? whole_->append(rest, text, are_last) : append_lines(rest, text, are_last);
  held_.erase(0, offered - rest.size());
  if (text.empty()) return text;

  const std::size_t skipped = after_return_ && text[0] == '\n' ? 1 : 0;
  after_return_ = text.back() == '\r';
  const auto with_lf = [&](std::size_t end) {
    return replaced(replaced(text.substr(skipped, end - skipped), "\r\n", "\n"), "\r", "\n");
  };
  if (odd != std::string::npos && odd_line_ == 0 && !is_utf16) {
    const std::string before = with_lf(odd);
    odd_line_ = 1 + lines_ + std::count(before.begin(), before.end(), '\n');
  }
  text = with_lf(text.size());
  lines_ += std::count(text.begin(), text.end(), '\n');
  std::size_t marks = 0;
  while (!has_text_ && std::string_view(text).substr(marks).starts_with("\uFEFF")) marks += 3;
  has_text_ = true;
  return text.erase(0, marks);
}

Decoded decode_text(std::string_view bytes, const std::string& encoding) {
  Decoder decoder(encoding);
  std::string text = decoder.feed(bytes, true);
  return {std::move(text), decoder.odd_line()};
}

}  // namespace sim
