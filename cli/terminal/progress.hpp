// One line on standard error that is rewritten in place. It shows only on a terminal, and only once
// the work has taken a while.
#pragma once

#include <cstdint>
#include <string>

#include "base/stopwatch.hpp"

namespace sim {

class Progress {
 public:
  explicit Progress(bool wanted);
  Progress(const Progress&) = delete;
  ~Progress() { clear(); }

  double seconds() const { return stopwatch_.seconds(); }
  void show(const std::string& line);
  // Makes room for other output.
  void clear() const;
  // A bar with the time left, for work that began at `first`.
  void show_rounds(std::uint64_t first, std::uint64_t done, std::uint64_t total);

 private:
  bool due() const;

  bool wanted_;
  Stopwatch stopwatch_;
  double shown_at_ = 0;
};

// While this lives, reading a long record shows how far it has got.
class ReadingProgress {
 public:
  explicit ReadingProgress(bool wanted);
  ReadingProgress(const ReadingProgress&) = delete;
  ~ReadingProgress();

 private:
  Progress progress_;
};

// "42 s", "3 min 05 s", "2 h 10 min".
std::string duration_text(double seconds);

}  // namespace sim
