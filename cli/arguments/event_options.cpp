#include "cli/arguments/event_options.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/events.hpp"
#include "config/players.hpp"

namespace sim {

void EventOptions::declare(Options& options) {
  options
      .texts("FILE", "", files_,
             to_pair_ ? "The sheets and records so far"
                      : "Events, records, and results in CSV; players are merged by name")
      .input()
      .needed = !to_pair_;
  names_.declare(options, "All the players: a name on each line, or a sheet").needed = to_pair_;
  options
      .text("--variant", "VARIANT", variant_name_,
            "The game, format, points and tie-breaks of the sheets")
      .input();
  options.texts("--set", "TABLE.KEY=VALUE", variant_.settings,
                "Change one of those, as in match.plugin=swiss");
  options.encoding(variant_.encoding);
  variant_.plugins.declare(options);
}

Sources EventOptions::sources() {
  Sources sources{files_,
                  variant_.encoding,
                  names_.read(variant_.encoding),
                  watched_setups(variant_.catalog(), Purpose::read),
                  event_setups(variant_.catalog()),
                  nullptr,
                  false,
                  to_pair_};
  variant_.name = variant_name_.value_or(variant_.name);
  if (to_pair_)
    variant_.base = {Value::table({{"match", Value::table({{"plugin", defaults::paper_format}})}})};
  if (to_pair_ || variant_name_ || !variant_.settings.empty())
    sources.event = [this](const auto& players) { return setup_for(players); };
  return sources;
}

Setup EventOptions::setup_for(const std::vector<std::string>& players) {
  // The seats are the variant's, however many people come.
  const int seats = variant_.make(Purpose::study).seats();
  const auto layer_for = [&](const std::vector<std::string>& names) {
    Value layer = Value::table(
        {{"board", Value::table({{"seats", seats}})}, {"players", people_called(names)}});
    layer.place({std::make_shared<Source>(Source{to_pair_ ? "--names" : "the results", ""})});
    return std::vector{layer};
  };
  // A format for one table takes no more players than seats, but it can still score the sheets.
  try {
    std::vector<std::string> table;
    while (std::ssize(table) < seats) table.push_back(cat(table.size()));
    if (Setup setup = variant_.make(Purpose::play, layer_for(table)); !setup.format->has_stages())
      return setup;
  } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): if all the players fail too, that is
                               // reported
  }
  return to_pair_ ? variant_.load(Purpose::play, layer_for(players))
                  : variant_.make(Purpose::play, layer_for(players));
}

}  // namespace sim
