#include "base/log.hpp"
#include "base/text.hpp"
#include "cli/arguments/event_options.hpp"
#include "cli/arguments/logging.hpp"
#include "cli/commands/commands.hpp"
#include "cli/event/stage_output.hpp"
#include "cli/terminal/progress.hpp"
#include "event/pairing.hpp"

namespace sim {
namespace {

void require_whole_stages(const Report& report) {
  if (!report.unplayed.empty())
    throw BadInput(cat(counted(report.unplayed.size(), "round"),
                       " with no result yet: ", rows_in_words(report.unplayed),
                       "; fill in the winners, or pair without them with --force"));
  const std::vector<events::Stage>& stages = report.loose->data.stages;
  const auto missing = std::find_if(stages.begin(), stages.end(), [](const events::Stage& stage) {
    return stage.tables.empty();
  });
  if (missing != stages.end())
    throw BadInput(cat(
        "stage ", missing - stages.begin() + 1,
        " is missing; give the sheets of all the stages so far, or pair without it with --force"));
}

struct PairCommand : Command {
  EventOptions event{true};
  std::vector<std::string> absent;
  std::uint64_t seed = 1;
  StageOutput output;
  bool force = false;

  About about() const override {
    return {"pair",
            "Give the next stage of loose sheets; `sim event` keeps all in one file.",
            {"sim pair --names class.csv --out stage1.csv --html stage1.html",
             "sim pair stage1.csv --names class.csv --absent Bo --out stage2.csv",
             "sim pair --names class.csv --set match.plugin=knockout"}};
  }

  void declare(Options& options) override {
    event.declare(options);
    options.texts("--absent", "NAME", absent, "Leave a player out of this stage");
    options.number("--seed", seed, "Another seed draws other lots (default: 1)", 0, INT64_MAX);
    options.flag("--force", force, "Pair even though results are missing");
    output.declare(options);
  }

  Report gathered() {
    const ReadingProgress progress(!is_quiet());
    return gather(event.sources());
  }

  int run() override {
    output.check();
    Report report = gathered();
    if (report.setup->has_phases)
      log(Level::warning, "[[phases]] are for `sim event new`; this pairs one phase by [match]");
    const FormatInstance& format = *report.setup->format;
    if (!format.has_stages())
      throw BadInput(
          format.part().label +
          " has no stages; choose another, as in --set match.plugin=" + defaults::paper_format);
    if (!force) require_whole_stages(report);
    events::Event& loose = *report.loose;
    loose.data.seed = seed;
    events::Notes notes;
    try {
      for (const std::string& name : absent)
        loose.data.players[loose.require(name)].misses_next = true;
      notes = events::pair_next(loose, true);
    } catch (const events::Refusal& refusal) {
      const std::string& kind = refusal.note.kind;
      if (kind == "isOver") throw BadInput(how_to_go_on(format, loose.data.stages.size()));
      throw BadInput(
          cat(kind == "tooManyRounds" ? "match.rounds: " : "--absent: ", refusal.what()));
    }
    output.write(loose, report.standings.get());
    output.show(output.text_of(loose), notes);
    return 0;
  }

  static std::string how_to_go_on(const FormatInstance& format, std::size_t stages) {
    return cat("the event is over after ", counted(stages, "stage"),
               ", and `sim report` gives its standings",
               format.part().param("stages") != nullptr
                   ? cat("; for more stages, raise the key `stages`, as in --set match.stages=",
                         stages + 1)
                   : "");
  }
};

}  // namespace

std::unique_ptr<Command> pair_command() { return std::make_unique<PairCommand>(); }

}  // namespace sim
