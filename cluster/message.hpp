// What one rank tells another during a solve.
#pragma once

#include <string>
#include <string_view>

#include "solver/solver.hpp"

namespace sim {

struct Message {
  // The sender's figures so far.
  struct Head {
    std::uint64_t nodes = 0;
    std::uint64_t messages = 0;
    double idle_seconds = 0;
    bool is_last = false;
    bool interrupted = false;
  };

  Head head;
  search::News news;
  std::vector<search::Finding> findings;  // only for the leader

  // As they lie in memory, since all ranks run the same build.
  std::string bytes() const;
  static Message read(std::string_view bytes);
};

}  // namespace sim
