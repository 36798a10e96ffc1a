// `sim solve`, on the ranks of an MPI job.
#include <array>
#include <cstdio>

#include "base/log.hpp"
#include "cli/commands/commands.hpp"
#include "cli/program.hpp"
#include "cli/terminal/output.hpp"
#include "ranks.hpp"

int main(int argc, char** argv) {
  using namespace sim;
  int threading = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &threading);
  Ranks ranks;
  if (!ranks.leads() && std::freopen("/dev/null", "w", stdout) == nullptr)
    MPI_Abort(MPI_COMM_WORLD, 1);

  if (argc == 2 && (std::string_view(argv[1]) == "--help" || std::string_view(argv[1]) == "-h"))
    print("Usage: mpirun -n N sim-mpi ARGUMENTS\nThe arguments are those of `sim solve`:\n\n");
  std::string solve = "solve";
  std::vector<char*> words(argv, argv + argc);
  if (argc != 2 || std::string_view(argv[1]) != "--version")
    words.insert(words.begin() + 1, solve.data());
  const std::array commands{solve_command(ranks.count() > 0 ? &ranks : nullptr)};
  const Exit exit =
      run_program(static_cast<int>(words.size()), words.data(), commands, !ranks.leads());

  if ((ranks.is_solving() || ranks.leave(!exit.error.empty())) && !exit.error.empty())
    log(Level::error, exit.error);
  if (ranks.is_solving()) MPI_Abort(MPI_COMM_WORLD, exit.status);
  MPI_Finalize();
  return exit.status;
}
