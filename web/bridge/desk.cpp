#include "bridge/desk.hpp"

#include "base/encoding.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "bridge/view.hpp"
#include "config/describe.hpp"
#include "config/layers.hpp"
#include "config/listing.hpp"
#include "round/notation.hpp"
#include "view/colours.hpp"

namespace sim {
namespace {

Value state_of(PageMatch& match) {
  const Standings& standings = match.standings();
  Value colours = Value::list();
  for (const Player& player : match.setup().players)
    colours.items.emplace_back(hex_of(player.colour));
  return Value::table({{"config", match.header().config},
                       {"rules", rules_of(match.setup())},
                       {"colours", colours},
                       {"rounds", match.setup().rounds()},
                       {"finished", standings.finished},
                       {"standings", standings.describe()},
                       {"round", view_of(match.round())},
                       {"canUndo", match.round().last_choice().has_value()},
                       {"record", match.record()},
                       {"partial", match.partial()}});
}

// A file's bytes arrive as the characters U+0000 to U+00FF.
std::string bytes_in(std::string_view text) {
  std::string bytes;
  while (!text.empty()) bytes += static_cast<char>(take_code(text));
  return bytes;
}

}  // namespace

Value Desk::answer(const Value& request) {
  const std::string& call = request["call"].text;
  if (call == "list") {
    Value found = listing(catalog_);
    Value& colours = found.set("colours", Value::list());
    for (const NamedColour& colour : palette) colours.items.emplace_back(colour.name);
    return found;
  }
  if (call == "decode") return decode_text(bytes_in(request["bytes"].text)).text;
  if (call == "check") {
    const Setup setup = setup_for(request["setup"]);
    return Value::table({{"config", settings_of(setup)},
                         {"rules", rules_of(setup)},
                         {"warnings", Value::list(setup.warnings)}});
  }
  if (call == "show") return show(request);
  if (call == "start") {
    const Setup setup = setup_for(request["setup"]);
    if (setup.rounds() > PageMatch::max_rounds)
      throw BadInput(cat("match.rounds: the page plays at most ", grouped(PageMatch::max_rounds),
                         " rounds in all"));
    playing_ = std::make_unique<PageMatch>(setup, header_of(setup, request["seed"].integer));
  } else if (call == "restore") {
    playing_ = open(request, Purpose::resume);
  } else if (!playing_) {
    throw Failure("no match has been started");
  } else if (call == "values") {
    return values_of(playing_->round());
  } else if (call == "review") {
    return decisive_slip(playing_->round());
  } else {
    act(call, request);
  }
  return state_of(*playing_);
}

Setup Desk::setup_for(const Value& wanted) {
  Problems problems;
  Layers layers(catalog_, problems);
  if (const Value* toml = wanted.find("toml")) {
    // Through a file, so that it meets the same limits and gets the same errors as on the command
    // line.
    const std::string name =
        std::filesystem::path(wanted["variant"].text).stem().string() + ".toml";
    write_text(name, toml->text);
    layers.add_variant(name);
  } else {
    layers.add_variant(wanted["variant"].text);
  }
  layers.add(wanted["overrides"]);
  return layers.make(Purpose::play);
}

std::unique_ptr<PageMatch> Desk::open(const Value& request, Purpose purpose) {
  write_text("record", request["record"].text);
  RecordReader reader("record", recorded_setups(catalog_, purpose));
  auto match = std::make_unique<PageMatch>(reader);
  match->take_up(request["partial"].text);
  return match;
}

Value Desk::show(const Value& request) {
  if (request.find("record") != nullptr) viewing_ = open(request, Purpose::read);
  if (!viewing_) throw Failure("no record has been opened");
  Value state = state_of(*viewing_);
  state.set("record", "");
  const std::uint32_t moves =
      viewing_->revisit(request["round"].integer, request["moves"].integer,
                        [&](const Round& round) { state.set("round", view_of(round)); });
  state.set("moves", moves);
  return state;
}

void Desk::act(const std::string& call, const Value& request) {
  if (call == "next") return playing_->next_round();
  playing_->change([&](Round& round) {
    if (call == "undo") return round.take_back();
    if (round.over() || round.mover().is_person() == (call == "think"))
      throw BadInput("it is not that player's turn");
    if (call == "think") return round.ask();
    if (call == "resign") return round.forfeit(resignation);
    round.play(parse_move(request["move"].text, round.position()));
  });
}

}  // namespace sim
