// A note of whose code this process is running, for whoever has to explain a crash or a hang.
#pragma once

#include <atomic>
#include <cstdint>
#include <string>

namespace sim {

// Lives around every call into a plugin. Signal handlers read it.
class Suspect {
 public:
  enum class Span : std::uint8_t {
    brief,  // one call, which has hung if it takes longer than a move may
    slow,   // one call that may do much, such as creating a component or pairing a stage
    open    // Sim's own work, such as a solve, which calls the plugin and may take any time
  };

  explicit Suspect(const std::string& label, Span span = Span::brief)
      : label_(label.c_str()), span_(span), outer_(current()) {
    count.store(calls() + 1, std::memory_order_relaxed);
    innermost.store(this, std::memory_order_release);
  }
  Suspect(const Suspect&) = delete;
  ~Suspect() { innermost.store(outer_, std::memory_order_relaxed); }

  const char* label() const { return label_; }
  Span span() const { return span_; }

  static const Suspect* current() { return innermost.load(std::memory_order_acquire); }
  // Changes with each call.
  static std::uint32_t calls() { return count.load(std::memory_order_relaxed); }

 private:
  static inline std::atomic<const Suspect*> innermost{nullptr};
  static inline std::atomic<std::uint32_t> count{0};

  const char* label_;
  Span span_;
  const Suspect* outer_;
};

}  // namespace sim
