#include "cli/play/saved_matches.hpp"

#include <sys/stat.h>

#include <array>
#include <cstdlib>
#include <ctime>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace sim {
namespace fs = std::filesystem;
namespace {

fs::path folder() {
  // The XDG specification has a relative path ignored.
  if (const char* state = std::getenv("XDG_STATE_HOME"); state != nullptr && *state == '/')
    return fs::path(state) / "sim";
  if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0')
    return fs::path(home) / ".local/state/sim";
  throw BadInput("HOME is not set, nor XDG_STATE_HOME to an absolute path");
}

}  // namespace

// Named by the time in UTC, so that the latest sorts last.
fs::path new_saved_match() {
  fs::path made;
  for (const fs::path& part : folder()) mkdir((made /= part).c_str(), S_IRWXU);
  if (std::error_code ignored; fs::is_directory(made, ignored))
    chmod(made.c_str(), S_IRWXU);  // 1.0 left it open to others
  std::timespec now{};
  std::timespec_get(&now, TIME_UTC);
  std::array<char, 32> stamp{};
  std::strftime(stamp.data(), stamp.size(), "%Y%m%d-%H%M%S", std::gmtime(&now.tv_sec));
  return folder() / cat(stamp.data(), '-', cat(1'000'000 + now.tv_nsec / 1000).substr(1), ".jsonl");
}

fs::path latest_saved_match() {
  const std::vector<fs::path> saved = files_in(folder(), ".jsonl");
  if (saved.empty())
    throw BadInput(cat("there is no saved match in ", printable(folder().string()),
                       "; name a record: sim resume FILE"));
  return saved.back();
}

fs::path latest_stopped_match() {
  std::vector<fs::path> partials = files_in(folder(), ".partial");
  return partials.empty() ? fs::path() : partials.back().replace_extension();
}

}  // namespace sim
