// The dear results of a solve, kept in a file as they are found.
#pragma once

#include <filesystem>
#include <vector>

#include "host/record_file.hpp"
#include "round/setup.hpp"
#include "solver/solver.hpp"

namespace sim {

// Tells two builds of a rule apart, even if they give the same version.
std::string rule_build(const Setup& setup);

// Teaches `solver` the findings in a checkpoint of the position after the opening. Returns the
// length of the file's sound part, which a half-written last line is not in. Throws BadInput.
std::uint64_t read_checkpoint(const std::filesystem::path& path, const Setup& setup,
                              search::Solver& solver);

class Checkpoint {
 public:
  // Starts the file, or loads it into `solver`.
  Checkpoint(const std::filesystem::path& path, const Setup& setup, search::Solver& solver);
  void save(const std::vector<search::Finding>& findings);
  void close() { file_.close(); }

 private:
  RecordFile file_;
  const sim_rule& rule_;
  bool generic_;
};

}  // namespace sim
