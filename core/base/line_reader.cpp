#include "base/line_reader.hpp"

#include <cerrno>
#include <cstring>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace sim {
namespace {

constexpr std::size_t max_line_mib = 4;
constexpr std::size_t block_size = 1 << 15;

}  // namespace

LineReader::LineReader(const std::filesystem::path& path)
    : name_(printable(path.string())), file_(open_to_read(path)) {
  std::error_code unknown;
  size_ = std::filesystem::file_size(path, unknown);
  if (unknown) size_ = 0;
}

std::string_view LineReader::next() {
  for (;;) {
    const std::size_t end = find_line_end();
    ended_ = end != std::string::npos;
    const std::string_view whole =
        std::string_view(buffer_).substr(used_, ended_ ? end + 1 - used_ : end);
    if (whole.empty()) return whole;
    used_ += whole.size();
    offset_ += whole.size();
    ++number_;
    if (number_ == 1 && (whole.starts_with("\xFF\xFE") || whole.starts_with("\xFE\xFF")))
      throw BadInput(located("the file has been saved as UTF-16; save it as UTF-8"));
    if (const std::string_view line = trim(whole); !line.empty()) return line;
  }
}

// Reads on until the buffer holds a line break, or the rest of the file.
std::size_t LineReader::find_line_end() {
  std::size_t end = buffer_.find('\n', used_);
  while (end == std::string::npos && std::feof(file_.get()) == 0) {
    buffer_.erase(0, std::exchange(used_, 0));
    const std::size_t had = buffer_.size();
    if (had > max_line_mib << 20) {
      ++number_;
      throw BadInput(
          located(cat("this line is longer than ", max_line_mib, " MiB, so Sim did not write it")));
    }
    if (on_progress && size_ > 0)
      on_progress(name_, static_cast<double>(offset_) / static_cast<double>(size_));
    buffer_.resize(had + block_size);
    buffer_.resize(had + std::fread(&buffer_[had], 1, block_size, file_.get()));
    if (std::ferror(file_.get()) != 0)
      throw BadInput(cat(name_, ": cannot be read: ", std::strerror(errno)));
    end = buffer_.find('\n', had);
  }
  return end;
}

std::string LineReader::located(const std::string& message) const {
  return cat(name_, ':', number_, ":1: ", message);
}

}  // namespace sim
