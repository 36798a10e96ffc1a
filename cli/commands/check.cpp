#include "base/text.hpp"
#include "cli/arguments/variant_options.hpp"
#include "cli/commands/commands.hpp"
#include "cli/terminal/output.hpp"
#include "config/describe.hpp"
#include "config/events.hpp"
#include "config/titles.hpp"

namespace sim {
namespace {

struct CheckCommand : Command {
  VariantOptions variant;
  bool json = false;

  About about() const override {
    return {"check",
            "Validate a variant and print every setting in effect.",
            {"sim check my.toml", "sim check reverse > my.toml"}};
  }

  void declare(Options& options) override {
    variant.declare(options, Purpose::play);
    options.json(json);
  }

  // For a field so large that any number of groups fits.
  Value checked_phases() {
    std::vector<std::string> names;
    while (names.size() < max_players) names.push_back(cat(names.size()));
    Value phases = Value::list();
    const events::Event event = new_event(variant.merged(), names, variant.catalog());
    for (const events::Phase& phase : event.data.phases) {
      Value& keys = phases.items.emplace_back(phase.match);
      keys.set("groups", phase.groups);
      keys.set("top", phase.top);
    }
    return phases;
  }

  int run() override {
    const Setup setup = variant.load(Purpose::play);
    Value settings = settings_of(setup);
    std::string text = toml_of(setup);
    if (setup.has_phases)
      text += toml_of(Value::table({{"phases", settings.set("phases", checked_phases())}}));
    for (const Value titles = titles_of(setup); const Value& member : titles.items)
      settings.set(member.key, member);
    settings.set("rules", rules_of(setup));
    print(json ? to_json(settings) + '\n' : text);
    return 0;
  }
};

}  // namespace

std::unique_ptr<Command> check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace sim
