#include "base/text.hpp"
#include "cli/arguments/variant_options.hpp"
#include "cli/commands/commands.hpp"
#include "cli/event/event_command.hpp"
#include "cli/terminal/output.hpp"
#include "config/events.hpp"
#include "record/event_file.hpp"

namespace sim {
namespace {

std::string phases_in_words(const events::Data& data) {
  std::vector<std::string> phases;
  phases.reserve(data.phases.size());
  for (const events::Phase& phase : data.phases)
    phases.push_back(cat(printable(phase.match["plugin"].text),
                         phase.groups > 1 ? cat(" in ", phase.groups, " groups") : "",
                         phase.top == 0
                             ? ""
                             : cat(" for the best ", phase.top,
                                   data.phases[phases.size() - 1].groups > 1 ? " of each" : "")));
  return join(phases, ", then ");
}

// People take --rounds for the number of stages.
std::string rounds_in_words(const events::Event& event) {
  const std::int64_t rounds = event.data.phases[0].match["rounds"].integer;
  if (rounds < 2) return "";
  return cat("Each table plays ", rounds, " rounds.",
             event.setup().format->pairs_by_points()
                 ? " The number of stages is another setting, match.stages.\n"
                 : "\n");
}

struct EventNewCommand : EventCommand {
  VariantOptions variant;
  std::optional<std::string> title;
  std::uint64_t seed = 1;
  bool json = false;

  About about() const override {
    return {
        "event new",
        "Start an event from a list of names; by default a Swiss.",
        {"sim event new cup.json --names class.csv --title \"7B cup\"",
         "sim event new cup.json --names class.csv --set match.plugin=knockout",
         "sim event new cup.json four-colour --names class.csv --column Nome --column Apelido"}};
  }

  void declare(Options& options) override {
    options.text("FILE", "", file, "The file to make, such as cup.json").required();
    variant.declare(options, Purpose::read);
    options.text("--title", "TEXT", title, "What the event is called (default: the file's name)");
    options.number("--seed", seed, "Another seed draws other lots (default: 1)", 0, INT64_MAX);
    options.json(json);
  }

  int run() override {
    const std::vector<std::string> names = variant.names.read(variant.encoding)->all();
    events::Event event = new_event(variant.merged(), names, variant.catalog());
    event.data.title = title.value_or(std::filesystem::path(file).stem().string());
    event.data.seed = seed;
    create_event_file(file, event);

    std::vector<std::vector<std::string>> rows;
    rows.reserve(names.size());
    for (const std::string& name : names) rows.push_back({"", cat(rows.size() + 1), name});
    print(json ? to_json(Value::table({{"event", file},
                                       {"title", event.data.title},
                                       {"players", Value::list(names)}})) +
                     '\n'
               : cat("Made ", printable(file), " with ", counted(names.size(), "player"), ":\n",
                     tabulate(rows, "lrl"), "The game is ", printable(event.data.game["name"].text),
                     ", and the format is ", phases_in_words(event.data), ".\n",
                     rounds_in_words(event), "To pair the first stage: ", command_line("next"),
                     '\n'));
    return 0;
  }
};

}  // namespace

std::unique_ptr<Command> event_new_command() { return std::make_unique<EventNewCommand>(); }

}  // namespace sim
