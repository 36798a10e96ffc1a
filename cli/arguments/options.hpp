// What was asked for on the command line, and the commands that act on it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace sim {

struct Options {
  // Returns the exit status, or throws BadInput, Failure or Interrupted.
  int (*command)(const Options&) = nullptr;

  bool verbose = false;
  bool quiet = false;
  std::optional<std::string> log_file;
  bool json = false;
  std::vector<std::string> plugin_dirs;

  std::optional<std::string> variant;
  std::vector<std::string> settings;
  std::optional<std::string> dots;
  std::optional<std::string> players;
  std::optional<std::string> rounds;

  std::optional<std::uint64_t> seed;
  std::optional<std::string> out;
  bool force = false;
  bool practice = false;
  int jobs = 0;  // 0: one for each core

  std::optional<std::string> shard;

  std::optional<std::string> record;
  std::vector<std::string> files;
  std::optional<std::string> csv;
  std::optional<std::string> html;
  std::optional<std::string> svg;
  std::uint64_t round = 0;  // 0: all

  bool review = false;

  bool length = false;
  bool each = false;
  bool generic = false;
  std::string memory = "2G";
  std::optional<std::string> checkpoint;
  std::string moves;
  int depth = 0;
  std::string name;
  std::string kind = "rule";
  int time_limit = 20;
};

// Nothing if it has dealt with --help or --version. Throws BadInput.
std::optional<Options> parse_arguments(int argc, char** argv);
void start_logging(const Options& options);

int play_command(const Options& options);
int match_command(const Options& options);
int resume_command(const Options& options);
int report_command(const Options& options);
int replay_command(const Options& options);
int solve_command(const Options& options);
int bench_command(const Options& options);
int plugin_new_command(const Options& options);
int plugin_check_command(const Options& options);
int perft_command(const Options& options);
int check_command(const Options& options);
int list_command(const Options& options);

}  // namespace sim
