#include "ranks.hpp"

#include <cmath>
#include <cstdio>
#include <thread>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "host/installation.hpp"
#include "os/signals.hpp"

namespace sim {
namespace {

// What a rank brings to a meeting, if not the digest of its task.
constexpr std::uint64_t has_finished = 0;
constexpr std::uint64_t has_failed = 1;

// MPI's own waiting keeps a core busy.
void nap() { std::this_thread::sleep_for(std::chrono::milliseconds(1)); }

bool is_done(MPI_Request& request) {
  int done = 0;
  MPI_Test(&request, &done, MPI_STATUS_IGNORE);
  return done != 0;
}

// Ranks trust each other's keys and results, which any change to the code may alter. Two builds
// can print the same version, so it is their bytes that are compared.
std::uint64_t digest_of_program() {
  const File file = open_to_read(program_path());
  std::uint64_t digest = 0;
  for (std::uint64_t word = 0; std::fread(&word, 1, sizeof word, file.get()) > 0;)
    digest = derive(digest, word);
  return digest;
}

std::uint64_t digest_of(const std::string& task) {
  static const std::uint64_t of_program = digest_of_program();
  std::uint64_t digest = of_program;
  for (const unsigned char byte : task) digest = derive(digest, byte);
  return digest | 2;
}

}  // namespace

Ranks::Ranks() {
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &size_);
}

// NOLINTBEGIN(clang-analyzer-optin.mpi.MPI-Checker): it knows MPI_Wait, but not MPI_Test
std::vector<std::uint64_t> Ranks::meet(std::uint64_t own) const {
  std::vector<std::uint64_t> all(size_);
  MPI_Request request = MPI_REQUEST_NULL;
  MPI_Iallgather(&own, 1, MPI_UINT64_T, all.data(), 1, MPI_UINT64_T, MPI_COMM_WORLD, &request);
  while (!is_done(request)) nap();
  return all;
}

void Ranks::send(search::Solver& solver, bool is_last) {
  Message::Head& head = heads_[rank_];
  head = {solver.nodes(), head.messages + count(), head.idle_seconds, is_last, interrupted()};
  Message message{head, solver.take_news(), {}};
  const auto to_all = std::make_shared<const std::string>(message.bytes());
  if (!leads()) message.findings = solver.take_findings();
  for (int other = 0; other < size_; ++other) {
    if (other == rank_) continue;
    Sending& sending = sendings_.emplace_back(Sending{MPI_REQUEST_NULL, to_all});
    if (other == 0 && !message.findings.empty())
      sending.bytes = std::make_shared<const std::string>(message.bytes());
    MPI_Isend(sending.bytes->data(), static_cast<int>(sending.bytes->size()), MPI_BYTE, other, 0,
              MPI_COMM_WORLD, &sending.request);
  }
}
// NOLINTEND(clang-analyzer-optin.mpi.MPI-Checker)

bool Ranks::receive(search::Solver* solver) {
  while (!sendings_.empty() && is_done(sendings_.front().request)) sendings_.pop_front();
  // Where messages come as fast as they are read, the search must still get to save and to stop.
  constexpr double most_seconds = 0.05;
  const Stopwatch reading;
  for (bool any = false; !any || reading.seconds() < most_seconds; any = true) {
    int waits = 0;
    MPI_Status status;
    MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &waits, &status);
    if (waits == 0) return any;
    int size = 0;
    MPI_Get_count(&status, MPI_BYTE, &size);
    std::string bytes(size, '\0');
    MPI_Recv(bytes.data(), size, MPI_BYTE, status.MPI_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    const Message message = Message::read(bytes);
    heads_[status.MPI_SOURCE] = message.head;
    findings_.insert(findings_.end(), message.findings.begin(), message.findings.end());
    if (message.head.interrupted && !interrupted()) interrupt_self();
    if (solver != nullptr) solver->hear(status.MPI_SOURCE, message.news, status.MPI_SOURCE < rank_);
  }
  return true;
}

void Ranks::begin(const std::string& task) {
  const std::vector<std::uint64_t> all = parted_ ? std::vector{has_failed} : meet(digest_of(task));
  const auto odd = std::find_if(all.begin(), all.end(), [&](std::uint64_t each) {
    return each != all[0] || each == has_failed;
  });
  parted_ = odd != all.end();
  if (parted_)
    throw BadInput(cat("sim-mpi: rank ", odd - all.begin(),
                       *odd == has_failed
                           ? " could not start"
                           : " differs from rank 0 in its build, rule, position or questions; "
                             "give all the same installation, files and arguments"));
  heads_.assign(size_, {});
  solving_ = true;
}

// Each message goes to every rank, so the more there are, the less often one is written. While
// many are still on their way, the news waits, and then goes in one.
bool Ranks::exchange(search::Solver& solver) {
  constexpr int ranks_a_report = 8;
  constexpr int most_on_their_way = 16;
  if (++exchanges_ % (1 + count() / ranks_a_report) == 0 &&
      std::ssize(sendings_) < std::ptrdiff_t{most_on_their_way} * count())
    send(solver, false);
  receive(&solver);
  return leads() || !heads_[0].is_last;
}

// A rank that is done before the leader tells all that it knows, and then its idle time.
Value Ranks::finish(search::Solver& solver) {
  const Stopwatch idle;
  send(solver, leads());
  if (!leads()) {
    while (!heads_[0].is_last)
      if (!receive(nullptr)) nap();
    heads_[rank_].idle_seconds = idle.seconds();
    send(solver, true);
  }
  const auto is_last = [](const Message::Head& head) { return head.is_last; };
  while (!sendings_.empty() || !std::all_of(heads_.begin(), heads_.end(), is_last))
    if (!receive(nullptr)) nap();
  solving_ = false;

  Message::Head sum;
  for (const Message::Head& head : heads_)
    sum.nodes += head.nodes, sum.messages += head.messages, sum.idle_seconds += head.idle_seconds;
  return Value::table({{"nodes", sum.nodes},
                       {"ranks", size_},
                       {"messages", sum.messages},
                       {"idle_seconds", std::round(sum.idle_seconds * 1e3) / 1e3}});
}

bool Ranks::leave(bool failed) {
  if (parted_) return leads();
  const std::vector<std::uint64_t> all = meet(failed ? has_failed : has_finished);
  return std::find(all.begin(), all.end(), has_failed) - all.begin() == rank_;
}

}  // namespace sim
