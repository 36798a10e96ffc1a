#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/arguments/variant_options.hpp"
#include "cli/play/saved_matches.hpp"
#include "cli/play/session.hpp"
#include "cli/terminal/output.hpp"
#include "config/record_reader.hpp"

namespace sim {

int resume_command(const Options& options) {
  const std::filesystem::path path =
      options.record ? std::filesystem::path(*options.record) : latest_saved_match();
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
    throw BadInput(printable(path.string()) + ": there is no such record file");
  auto file =
      std::make_unique<RecordFile>(path, RecordFile::Mode::extend);  // locked before it is read
  Catalog catalog = open_catalog(options);
  RecordReader reader(path, catalog, Purpose::play);
  Session session(reader.setup(), reader.header().seed, reader.header().shard);
  while (reader.next()) {
    if (session.finished()) reader.refuse_extra_round();
    session.add(reader.round().log());
  }
  file->keep(reader.sound_bytes());
  session.record_to(std::move(file));
  if (session.finished() && !options.quiet) {
    notice(cat("The match in ", reader.name(), " is already finished."));
    if (const auto stopped = options.record ? path : latest_stopped_match();
        !stopped.empty() && stopped != path)
      notice("An earlier one is not:\n  sim resume " + shell_word(stopped.string()));
  }
  return session.run(options, reader.setup().has_people() && !options.json && !session.finished());
}

}  // namespace sim
