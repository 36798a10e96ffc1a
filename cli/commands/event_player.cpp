#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/event/event_command.hpp"
#include "event/attendance.hpp"

namespace sim {
namespace {

struct EventPlayerCommand : EventCommand {
  std::vector<std::string> words;
  bool joins = false;
  bool is_away = false;
  bool leaves = false;
  std::optional<std::string> new_name;
  std::optional<std::string> apart;
  std::optional<std::string> together;
  bool json = false;

  About about() const override {
    return {"event player",
            "Let a player join, be away or leave, or change a name.",
            {"sim event player cup.json Bo --away", "sim event player cup.json \"Eve Park\" --join",
             "sim event player cup.json Ada --apart Cy"}};
  }

  void declare(Options& options) override {
    declare_file(options);
    options.texts("NAME", "", words, "The player; a first name will do, except to join").required();
    options.flag("--join", joins, "A new player, or one who comes back");
    options.flag("--away", is_away,
                 "Misses one stage: this one if their table has no result yet, or else the next");
    options.flag("--leave", leaves, "Misses all further stages, until --join");
    options.text("--rename", "NEW", new_name, "Change the name");
    options.text("--apart", "OTHER", apart, "Keep the two from meeting, where that can be done");
    options.text("--together", "OTHER", together, "Let the two meet again");
    options.json(json);
  }

  // A first name that fits just one player who has left or is away means that player, not a new
  // one.
  static std::string joiner(const events::Event& event, const std::string& name) {
    try {
      const events::PlayerId known = event.require(name);
      return event.data.is_missing(known) || event.data.players[known].misses_next
                 ? event.name(known)
                 : name;
    } catch (const events::Refusal&) {
      return name;
    }
  }

  events::Notes apply(events::Event& event, const std::string& name) const {
    if (joins) return events::join(event, joiner(event, name));
    const events::PlayerId player = event.require(name);
    if (is_away) return events::miss_stage(event, player);
    if (leaves) return events::leave(event, player);
    if (new_name) return events::rename(event, player, *new_name);
    return events::keep_apart(event, player, event.require(apart ? *apart : *together),
                              apart.has_value());
  }

  int run() override {
    const auto given = {
        joins, is_away, leaves, new_name.has_value(), apart.has_value(), together.has_value()};
    if (std::count(given.begin(), given.end(), true) != 1)
      throw BadInput("Give one of --join, --away, --leave, --rename, --apart and --together.");
    std::vector<std::string> sentences;
    change([&](events::Event& event, Catalog&) {
      sentences = with_advice(apply(event, join(words, " ")), event);
    });
    tell(sentences, json);
    return 0;
  }
};

}  // namespace

std::unique_ptr<Command> event_player_command() { return std::make_unique<EventPlayerCommand>(); }

}  // namespace sim
