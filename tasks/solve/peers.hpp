// Other processes that solve the same position. Each asks the same questions in the same order.
#pragma once

#include <string>
#include <vector>

#include "base/value.hpp"
#include "solver/solver.hpp"

namespace sim {

class Peers {
 public:
  virtual ~Peers() = default;

  // The others.
  virtual int count() const = 0;
  // Whether this is the process that gives the answer and writes the files.
  virtual bool leads() const = 0;

  // Waits for all. Throws BadInput unless each has the same `task`.
  virtual void begin(const std::string& task) = 0;
  // Passes on what `solver` has found, and tells it the others' news. Returns false once the leader
  // has its answer.
  virtual bool exchange(search::Solver& solver) = 0;
  // Waits for all, and returns the `nodes` of all, with what else is worth telling of their work.
  virtual Value finish(search::Solver& solver) = 0;
  // Those that the others have sent to the leader.
  virtual std::vector<search::Finding> take_findings() = 0;
};

}  // namespace sim
