#include "bridge/page_session.hpp"

#include "analyse/analyse.hpp"
#include "base/encoding.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "bridge/classroom.hpp"
#include "bridge/setups.hpp"
#include "bridge/study.hpp"
#include "bridge/view.hpp"
#include "config/describe.hpp"
#include "round/notation.hpp"

namespace sim {
namespace {

// A file's bytes arrive as the characters U+0000 to U+00FF.
std::string text_in(std::string_view characters) {
  std::string bytes;
  while (!characters.empty()) bytes += static_cast<char>(take_code(characters));
  auto [text, odd_line] = decode_text(bytes);
  if (odd_line > 0)
    log(Level::warning, cat("line ", odd_line,
                            " is not UTF-8, and is read as Windows-1252; if letters come out "
                            "wrong, save the file as UTF-8"));
  return std::move(text);
}

void play_out(Match& match, const Effort::Taken& taken, const std::function<void()>& pause) {
  OwnedRound owned(match.setup(), match.seed());
  while (!match.over()) {
    for (owned.round.start(match.next_pairing()); !owned.round.over(); owned.round.ask()) pause();
    match.take(owned.log);
    taken(owned.log);
  }
}

Value analysis_of(const Setup& setup, Catalog& catalog) {
  constexpr double seconds = 8;
  constexpr std::size_t memory = std::size_t{128} << 20;
  const Analysis found =
      analyse_game(setup, catalog, {seconds, 1, 1, memory, play_out, [](const auto&) {}});
  Value shown = found.describe();
  shown.set("sides", found.sides());
  shown.set("starter", setup.start().status().mover);
  return shown;
}

// What changes only when a round ends or is taken back.
Value tally_of(PageMatch& match) {
  const Standings& standings = match.standings();
  Value points = Value::list();
  Value leaders = Value::list();
  for (const Standing& standing : standings.players) {
    if (standing.place == 1) leaders.items.emplace_back(points.items.size());
    points.items.emplace_back(standing.points);
  }
  return Value::table({{"played", match.played()},
                       {"finished", standings.finished},
                       {"points", points},
                       {"leaders", leaders}});
}

}  // namespace

Value PageSession::answer(const Value& request) {
  const std::vector<std::string> words = split(request["call"].text, ".");
  const std::string& topic = words.at(0);
  const std::string& call = words.at(1);
  if (topic == "setup") return about_setups(call, request);
  if (topic == "position") return about_position(call, request);
  if (topic == "class") return about_class(call, request);
  if (topic == "record") return show(request);
  return about_match(call, request);
}

Value PageSession::about_setups(const std::string& call, const Value& request) {
  if (call == "list") return offerings(catalog_);
  if (call == "decode") return text_in(request["bytes"].text);
  if (call == "toml") return toml_of(request["settings"]);
  if (call == "layout") return layout_of(request["board"]);
  const Setup setup = chosen_setup(request["setup"], catalog_);
  for (const std::string& warning : setup.warnings) log(Level::warning, warning);
  return call == "analyse" ? analysis_of(setup, catalog_) : view_of(setup);
}

Value PageSession::about_position(const std::string& call, const Value& request) {
  Study study(request, catalog_);
  if (call == "values") return study.values();
  if (call == "best") return study.best_line();
  if (call == "review") return study.lessons(static_cast<int>(request["seat"].integer));
  if (call == "picture") return study.picture(request["values"], request["caption"].text);
  if (call == "arrange") return study.arrange(request["lines"]);
  if (call == "puzzle")
    return study.puzzle(request["grade"].text,
                        derive(request["seed"].integer, request["number"].integer));
  return study.view();
}

Value PageSession::about_class(const std::string& call, const Value& request) {
  if (call == "names") return Value::list(read_names(request["text"].text, "names").all());
  Classroom classroom(request["event"], catalog_);
  if (call == "pair") return classroom.pair();
  if (call == "files") return classroom.files();
  if (call == "open") return classroom.open(request["sheets"]);
  return classroom.standings();
}

Value PageSession::about_match(const std::string& call, const Value& request) {
  const bool is_new = call == "start" || call == "restore";
  if (!is_new && !playing_) throw Failure("no match has been started");
  const std::size_t played = is_new ? 0 : playing_->played();
  if (call == "start") {
    const Setup setup = chosen_setup(request["setup"], catalog_);
    if (setup.rounds() > PageMatch::max_rounds)
      throw BadInput(cat("match.rounds: the page plays at most ", grouped(PageMatch::max_rounds),
                         " rounds in all"));
    playing_ = std::make_unique<PageMatch>(setup, header_of(setup, request["seed"].integer));
  } else if (call == "restore") {
    playing_ = open(request, Purpose::resume);
  } else {
    act(call, request);
  }
  Value state = Value::table({{"round", view_of(playing_->round())},
                              {"canUndo", playing_->round().last_choice().has_value()},
                              {"partial", playing_->partial()}});
  if (is_new) state.set("game", view_of(playing_->setup()));
  if (is_new || playing_->played() != played) {
    state.set("tally", tally_of(*playing_));
    state.set("record", playing_->record());
  }
  return state;
}

std::unique_ptr<PageMatch> PageSession::open(const Value& request, Purpose purpose) {
  RecordReader reader(stored(request["name"].text, request["record"].text),
                      recorded_setups(catalog_, purpose));
  auto match = std::make_unique<PageMatch>(reader);
  match->take_up(request["partial"].text);
  return match;
}

Value PageSession::show(const Value& request) {
  Value shown = Value::table();
  if (request.find("record") != nullptr) {
    std::unique_ptr<PageMatch> opened = open(request, Purpose::read);
    if (opened->played() == 0) throw BadInput("the record has no finished round");
    viewing_ = std::move(opened);
    // A record is read without its strategies, but the page names players after them.
    Value& players = *shown.set("game", view_of(viewing_->setup())).find("config")->find("players");
    for (std::size_t i = 0; i < players.items.size(); ++i)
      players.items[i].set("plugin",
                           viewing_->header().config["players"].items.at(i)["plugin"].text);
    shown.set("tally", tally_of(*viewing_));
  }
  if (!viewing_) throw Failure("no record has been opened");
  const std::size_t index = request["index"].integer;
  const std::uint32_t moves =
      viewing_->revisit(index, request["moves"].integer, [&](const Round& round) {
        shown.set("round", view_of(round));
        shown.set("points", Value::list(viewing_->points_after(index + (round.over() ? 1 : 0))));
      });
  shown.set("moves", moves);
  return shown;
}

// A request that the round has left behind does nothing.
void PageSession::act(const std::string& call, const Value& request) {
  if (call == "next") return playing_->next_round();
  playing_->change([&](Round& round) {
    if (call == "undo") return round.take_back();
    if (round.over() || round.mover().is_person() == (call == "think")) return;
    if (call == "think") return round.ask();
    if (call == "resign") return round.forfeit(resignation);
    round.play(parse_move(request["move"].text, round.position()));
  });
}

}  // namespace sim
