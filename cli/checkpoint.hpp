// The dear results of a solve, kept in a file as they are found.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/match.hpp"
#include "host/record_file.hpp"
#include "search/solver.hpp"

namespace sim {

// The first line of the checkpoint for the position after the opening.
std::string checkpoint_header(const Match& match);
// Teaches `solver` the findings in `text`, and returns the length of its sound part, which a
// half-written last line is not in. Throws BadInput, naming `name`.
std::size_t read_checkpoint(const std::string& text, const std::string& name,
                            const std::string& header, const Position& root,
                            search::Solver& solver);

class Checkpoint {
 public:
  // Starts the file, or loads it into `solver`.
  Checkpoint(const std::filesystem::path& path, const Match& match, const Position& root,
             search::Solver& solver);
  void save(const std::vector<search::Finding>& findings);

 private:
  RecordFile file_;
  const sim_rule& rule_;
};

}  // namespace sim
