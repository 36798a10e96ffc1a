#include "cli/arguments/name_options.hpp"

#include "base/error.hpp"
#include "base/files.hpp"

namespace sim {

Option& NameOptions::declare(Options& options, const char* help) {
  Option& names = options.text("--names", "FILE", file, help).input();
  options.texts(
      "--column", "COLUMN", choices.columns,
      "A column of that list that holds the names or a part of them: its heading or number");
  options.numbers("--skip", "LINE", choices.skipped, "Leave out a line of that list");
  options.numbers("--keep", "LINE", choices.kept, "Take a line of that list for a player");
  return names;
}

const std::optional<NameList>& NameOptions::read(const std::string& encoding) {
  constexpr std::size_t max_mib = 4;
  if (!file && choices.columns.size() + choices.skipped.size() + choices.kept.size() > 0)
    throw BadInput("--column, --skip and --keep are for the list that --names gives");
  if (file && !list_) list_ = read_names(read_text(*file, max_mib, encoding), *file, choices);
  return list_;
}

}  // namespace sim
