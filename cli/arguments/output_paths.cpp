#include "cli/arguments/output_paths.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "report/sheet.hpp"

namespace sim {
namespace {

namespace fs = std::filesystem;

fs::path resolved(const std::string& path) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

// A record, a checkpoint, a sheet of results or a variant file.
bool holds_work(const std::string& path) {
  if (std::error_code ignored; !fs::is_regular_file(path, ignored)) return false;
  const std::string head = head_of(path);
  if (head.starts_with('{'))
    return head.find("sim-record") != std::string::npos ||
           head.find("sim-checkpoint") != std::string::npos;
  return fold(path).ends_with(".toml") || is_sheet(head);
}

}  // namespace

void refuse_overwrites(const Options& options) {
  std::vector<fs::path> taken;
  taken.reserve(options.files.size());
  for (const std::string& file : options.files) taken.push_back(resolved(file));
  for (const auto& file : {options.record, options.out, options.checkpoint, options.variant})
    if (file) taken.push_back(resolved(*file));

  for (const auto& output : {options.log_file, options.csv, options.html, options.svg}) {
    if (std::error_code ignored; !output || fs::is_other(*output, ignored)) continue;
    if (std::count(taken.begin(), taken.end(), resolved(*output)) > 0 || holds_work(*output))
      throw BadInput(printable(*output) +
                     ": holds results or a variant, or has another use here, and writing to it "
                     "would destroy that; choose another name");
    taken.push_back(resolved(*output));
  }
}

}  // namespace sim
