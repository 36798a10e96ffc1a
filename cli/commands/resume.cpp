#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/arguments/logging.hpp"
#include "cli/arguments/plugin_options.hpp"
#include "cli/commands/commands.hpp"
#include "cli/play/saved_matches.hpp"
#include "cli/play/session.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/progress.hpp"

namespace sim {
namespace {

struct ResumeCommand : Command {
  std::optional<std::string> record;
  PluginOptions plugins;
  PlayOptions play;

  About about() const override {
    return {"resume", "Go on with a stopped match.", {"sim resume match.jsonl", "sim resume"}};
  }

  void declare(Options& options) override {
    options
        .text("FILE", "", record,
              "A record (default: the latest match that a person played without --out)")
        .input();
    options.flag("--practice", play.practice, PlayOptions::practice_help);
    plugins.declare(options);
    options.jobs(play.jobs);
    options.json(play.json);
  }

  int run() override {
    const std::filesystem::path path =
        record ? std::filesystem::path(*record) : latest_saved_match();
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
      throw BadInput(printable(path.string()) + ": there is no such record file");
    auto file =
        std::make_unique<RecordFile>(path, RecordFile::Mode::extend);  // locked before it is read
    Catalog catalog = plugins.open_catalog();
    RecordReader reader(path, watched_setups(catalog, Purpose::resume));
    Match match = reader.new_match();
    for (const ReadingProgress progress(!is_quiet()); reader.feed(match);) continue;
    RecordFile& written = *file;
    Recorder recorder(match, std::move(file));
    if (reader.ends_unfinished() && match.setup().has_people())
      recorder.save_partial(reader.round().log());
    written.keep(reader.sound_bytes());
    if (match.over() && !is_quiet()) {
      notice(cat("The match in ", reader.name(), " is already finished."));
      if (const auto stopped = record ? path : latest_stopped_match();
          !stopped.empty() && stopped != path)
        notice("An earlier one is not:\n  sim resume " + shell_word(stopped.string()));
    }
    play.show_all = match.setup().has_people() && !play.json && !match.over();
    return play_rest(match, recorder, play, plugins);
  }
};

}  // namespace

std::unique_ptr<Command> resume_command() { return std::make_unique<ResumeCommand>(); }

}  // namespace sim
