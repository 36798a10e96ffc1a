#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/arguments/variant_options.hpp"
#include "cli/terminal/output.hpp"
#include "config/listing.hpp"
#include "config/toml.hpp"

namespace sim {
namespace {

std::string text(const Value& entry, const char* key) { return printable(entry[key].text); }

std::string section(const char* heading, const Value& entries, const char* key, const char* value,
                    const char* about) {
  std::vector<std::vector<std::string>> rows;
  for (const Value& entry : entries.items)
    if (entry[key].text == value) rows.push_back({"", text(entry, "name"), text(entry, about)});
  return rows.empty() ? "" : cat(heading, '\n', tabulate(rows, "lll"), '\n');
}

std::string overview(const Value& found) {
  return section("Variants", found["variants"], "group", "main", "description") +
         section("Example variants", found["variants"], "group", "example", "description") +
         section("Variants in plugin folders", found["variants"], "group", "added", "description") +
         section("Rules", found["components"], "kind", "rule", "summary") +
         section("Formats", found["components"], "kind", "format", "summary") +
         section("Strategies", found["components"], "kind", "strategy", "summary") +
         "`sim list NAME` shows parameters and sources.\n";
}

std::string details(const Value& found) {
  const auto range = [](const Value& pair) {
    return span_of(pair.items[0].integer, pair.items[1].integer);
  };
  std::vector<std::string> blocks;
  for (const Value& entry : found["variants"].items)
    blocks.push_back(cat("variant ", text(entry, "name"), "\n  ", text(entry, "description"),
                         "\n  Source: ", text(entry, "source"), '\n'));
  for (const Value& entry : found["components"].items) {
    std::string block =
        cat(text(entry, "kind"), ' ', text(entry, "name"), ", version ", text(entry, "version"),
            "\n  ", text(entry, "summary"), "\n  For ", range(entry["dots"]), " dots and ",
            range(entry["seats"]), " seats.\n  Source: ", text(entry, "source"), '\n');
    for (const Value& param : entry["parameters"].items)
      block += cat("  ", text(param, "name"), " = ", printable(to_toml_value(param["default"])),
                   "\n      ", text(param, "help"), "\n      Takes ", text(param, "takes"), ".\n");
    blocks.push_back(block);
  }
  return join(blocks, "\n");
}

}  // namespace

int list_command(const Options& options) {
  const Catalog catalog = open_catalog(options);
  const Value found = listing(catalog, options.name);
  if (found["variants"].items.empty() && found["components"].items.empty()) {
    std::vector<std::string> known;
    for (const Value& group : listing(catalog).items)
      for (const Value& entry : group.items) known.push_back(entry["name"].text);
    throw BadInput(cat("nothing is called ", quote(options.name),
                       options.name.ends_with(".toml") ? "; `sim check` shows a variant file"
                                                       : suggestion(options.name, known)));
  }
  print(options.json           ? to_json(found) + '\n'
        : options.name.empty() ? overview(found)
                               : details(found));
  return 0;
}

}  // namespace sim
