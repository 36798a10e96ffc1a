// What the threads of a solve share, and what each keeps for itself.
#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <mutex>
#include <utility>
#include <vector>

#include <sim/position.hpp>

#include "search/table.hpp"

namespace sim::search {

// Can `outcome` for `hero` be forced? A win is forced by the hero, a loss by all the others.
struct Aim {
  int hero;
  Outcome outcome;
};

// A result that was dear to find. It names moves rather than keys, so it outlives any key scheme.
struct Finding {
  std::vector<Move> moves;  // from the position being solved
  Aim aim;
  int limit;
  bool forced;
};

// Thrown through a search to end it. Everything in the table stays true.
struct Halt {};

struct Team {
  Table table;
  std::atomic<std::uint64_t> nodes{0};
  std::atomic<bool> halt{false};
  std::uint64_t halt_at = 0;  // nodes
  const volatile std::int32_t* stop = nullptr;
  bool threaded = false;
  // The positions that some thread is searching; a clash only misdirects a thread.
  std::array<std::atomic<std::uint32_t>, 1024> busy{};

  bool keeps_findings = false;
  std::mutex mutex;
  std::vector<Finding> findings;

  Team(std::size_t memory, bool exact) : table(memory, exact) {}
  bool stopped() const { return stop != nullptr && __atomic_load_n(stop, __ATOMIC_RELAXED) != 0; }
};

struct Member {
  static constexpr std::uint64_t min_finding_work = 1 << 13;

  Team& team;
  std::function<void()> on_report;
  Aim aim{};
  std::vector<Move> path;
  std::uint64_t nodes = 0;
  std::uint64_t reported = 0;
  std::uint64_t nodes_per_report = 0;

  explicit Member(Team& joined) : team(joined) {}

  void count_node() {
    if (++nodes - reported < nodes_per_report) return;
    const bool spent = report() >= team.halt_at;
    if (on_report) on_report();
    if (spent || team.halt || team.stopped()) throw Halt{};
  }
  std::uint64_t report() { return team.nodes += nodes - std::exchange(reported, nodes); }

  void record(Key key, int limit, bool forced, std::uint64_t work) {
    team.table.store(key, limit, forced, work);
    if (work < min_finding_work || !team.keeps_findings) return;
    const std::lock_guard lock(team.mutex);
    team.findings.push_back({path, aim, limit, forced});
  }
};

}  // namespace sim::search
