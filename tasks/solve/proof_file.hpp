// A proof of a position's value, as a file for sim-verify.
#pragma once

#include <filesystem>

#include "base/files.hpp"
#include "base/value.hpp"
#include "round/setup.hpp"
#include "solver/solver.hpp"

namespace sim {

// The file appears only once it is whole.
class ProofFile {
 public:
  // For the position after the opening. Throws BadInput if a proof cannot cover that, or the file
  // cannot be made.
  ProofFile(const std::filesystem::path& path, const Setup& setup);
  ProofFile(const ProofFile&) = delete;
  ~ProofFile();

  // Returns false if the solver was stopped first. Throws Failure.
  bool write(Outcome value, search::Solver& solver);

 private:
  [[noreturn]] void fail() const;

  const Setup& setup_;
  Value claim_;
  std::filesystem::path path_;
  std::filesystem::path draft_;
  File file_;
};

}  // namespace sim
