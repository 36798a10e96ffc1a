#include "cli/arguments/variant_options.hpp"
#include "cli/commands/commands.hpp"
#include "cli/terminal/output.hpp"
#include "config/describe.hpp"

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

  int run() override {
    const Setup setup = variant.load(Purpose::play);
    print(json ? to_json(settings_of(setup)) + '\n' : toml_of(setup));
    return 0;
  }
};

}  // namespace

std::unique_ptr<Command> check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace sim
