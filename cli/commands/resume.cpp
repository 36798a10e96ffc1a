#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/arguments/variant_options.hpp"
#include "cli/play/saved_matches.hpp"
#include "cli/play/session.hpp"
#include "cli/terminal/output.hpp"
#include "config/recorded_setup.hpp"

namespace sim {

int resume_command(const Options& options) {
  const std::filesystem::path path =
      options.record ? std::filesystem::path(*options.record) : latest_saved_match();
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
    throw BadInput(printable(path.string()) + ": there is no such record file");
  auto file =
      std::make_unique<RecordFile>(path, RecordFile::Mode::extend);  // locked before it is read
  Catalog catalog = open_catalog(options);
  RecordReader reader(path, recorded_setups(catalog, Purpose::resume));
  Match match = reader.new_match();
  while (reader.feed(match)) continue;
  file->keep(reader.sound_bytes());
  Recorder recorder(match, std::move(file));
  if (match.over() && !options.quiet) {
    notice(cat("The match in ", reader.name(), " is already finished."));
    if (const auto stopped = options.record ? path : latest_stopped_match();
        !stopped.empty() && stopped != path)
      notice("An earlier one is not:\n  sim resume " + shell_word(stopped.string()));
  }
  return play_rest(match, recorder, options,
                   reader.setup().has_people() && !options.json && !match.over());
}

}  // namespace sim
