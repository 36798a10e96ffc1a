// The ranks of an MPI job, as a solve's peers.
//
// No rank hands out work. Each searches from the root, tells the others what it has proved and
// which positions it is inside, and prefers moves that nobody else has taken. Rank 0 leads only in
// that it answers and writes the files.
#pragma once

#include <mpi.h>

#include <list>
#include <memory>

#include "message.hpp"
#include "solve/peers.hpp"

namespace sim {

class Ranks : public Peers {
 public:
  // MPI must have been started.
  Ranks();

  int count() const override { return size_ - 1; }
  bool leads() const override { return rank_ == 0; }
  void begin(const std::string& task) override;
  bool exchange(search::Solver& solver) override;
  Value finish(search::Solver& solver) override;
  std::vector<search::Finding> take_findings() override { return std::exchange(findings_, {}); }

  // Whether the others are searching, and so can only be aborted.
  bool is_solving() const { return solving_; }
  // Waits for all. Returns whether it falls to this rank to tell of its failure.
  bool leave(bool failed);

 private:
  struct Sending {
    MPI_Request request;
    std::shared_ptr<const std::string> bytes;
  };

  std::vector<std::uint64_t> meet(std::uint64_t own) const;
  void send(search::Solver& solver, bool is_last);
  // Returns whether anything came.
  bool receive(search::Solver* solver);

  int rank_ = 0;
  int size_ = 1;
  bool solving_ = false;
  bool parted_ = false;  // the ranks have disagreed, and will not meet again
  std::uint64_t exchanges_ = 0;
  std::vector<Message::Head> heads_;  // the latest, by rank
  std::list<Sending> sendings_;
  std::vector<search::Finding> findings_;
};

}  // namespace sim
