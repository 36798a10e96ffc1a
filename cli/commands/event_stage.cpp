// `sim event next` and `sim event show`, which both give out the current stage.
#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/event/event_command.hpp"
#include "cli/event/stage_output.hpp"
#include "cli/terminal/output.hpp"
#include "config/events.hpp"
#include "event/file.hpp"
#include "event/pairing.hpp"

namespace sim {
namespace {

struct EventNextCommand : EventCommand {
  StageOutput output;
  bool force = false;
  bool again = false;

  About about() const override {
    return {
        "event next",
        "Pair the next stage.",
        {"sim event next cup.json", "sim event next cup.json --out stage2.csv --html stage2.html"}};
  }

  void declare(Options& options) override {
    declare_file(options);
    options.flag("--force", force, "Pair even though a result is missing");
    options.flag("--again", again, "Pair the current stage anew, if none of it has been played");
    output.declare(options);
  }

  int run() override {
    output.check();
    events::Notes notes;
    std::string text;
    change([&](events::Event& event, Catalog&) {
      notes = again ? events::pair_again(event) : events::pair_next(event, force);
      if (events::is_over(event)) notes.emplace_back("isOver");
      output.write(event);  // first, since that may fail
      text = output.text_of(event);
    });
    output.show(text, notes);
    return 0;
  }
};

struct EventShowCommand : EventCommand {
  StageOutput output;

  About about() const override {
    return {"event show",
            "Show the current stage again, with its results so far.",
            {"sim event show cup.json", "sim event show cup.json --html stage2.html"}};
  }

  void declare(Options& options) override {
    declare_file(options);
    output.declare(options);
  }

  int run() override {
    output.check();
    Catalog catalog = plugins.open_catalog();
    const events::Event event = events::open_event(file, event_setups(catalog));
    if (event.data.stages.empty())
      throw BadInput(cat(events::Note("noStage").in_english(), "\n`", command_line("next"),
                         "` pairs the first."));
    output.write(event);
    output.show(output.text_of(event), {});
    return 0;
  }
};

}  // namespace

std::unique_ptr<Command> event_next_command() { return std::make_unique<EventNextCommand>(); }
std::unique_ptr<Command> event_show_command() { return std::make_unique<EventShowCommand>(); }

}  // namespace sim
