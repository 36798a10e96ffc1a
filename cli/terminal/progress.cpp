#include "cli/terminal/progress.hpp"

#include <algorithm>

#include "base/line_reader.hpp"
#include "base/text.hpp"
#include "cli/terminal/output.hpp"
#include "os/terminal.hpp"

namespace sim {

Progress::Progress(bool wanted) : wanted_(wanted && is_terminal(stderr)) {}

void Progress::clear() const {
  if (shown_at_ > 0) std::fputs("\r\033[K", stderr);
}

bool Progress::due() const { return wanted_ && seconds() >= std::max(0.5, shown_at_ + 0.2); }

void Progress::show(const std::string& line) {
  if (!due()) return;
  shown_at_ = seconds();
  std::fputs(cat('\r', line.substr(0, Style::of(stderr).columns - 1), "\033[K").c_str(), stderr);
}

void Progress::show_rounds(std::uint64_t first, std::uint64_t done, std::uint64_t total) {
  if (!due()) return;
  constexpr std::size_t width = 24;
  const double share = static_cast<double>(done) / static_cast<double>(total);
  const auto filled = static_cast<std::size_t>(share * width);
  std::string line = cat('[', std::string(filled, '#'), std::string(width - filled, '.'), "] ",
                         static_cast<int>(100 * share), "%  ", grouped(done), '/', grouped(total));
  if (done > first)
    line += cat("  ",
                duration_text(seconds() * static_cast<double>(total - done) /
                              static_cast<double>(done - first)),
                " left");
  show(line);
}

ReadingProgress::ReadingProgress(bool wanted) : progress_(wanted) {
  LineReader::on_progress = [this](const std::string& name, double share) {
    progress_.show(cat("Reading ", static_cast<int>(100 * share), "% of ", name));
  };
}

ReadingProgress::~ReadingProgress() { LineReader::on_progress = nullptr; }

std::string duration_text(double seconds) {
  const auto whole = static_cast<std::uint64_t>(std::min(seconds, 1e15) + 0.999);
  const auto two = [](std::uint64_t value) { return cat(value / 10, value % 10); };
  if (whole < 60) return cat(whole, " s");
  if (whole < 3600) return cat(whole / 60, " min ", two(whole % 60), " s");
  return cat(grouped(whole / 3600), " h ", two(whole / 60 % 60), " min");
}

}  // namespace sim
