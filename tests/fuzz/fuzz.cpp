// libFuzzer's way into everything that Sim parses itself. SIM_FUZZ_TARGET picks the parser, and
// SIM_BUILD the tree whose plugins it uses. Input may be refused, but only as BadInput whose text
// is safe for a terminal. No input can load a library or start a program.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <map>

#include "../../ai/external/protocol.hpp"
#include "base/encoding.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "config/describe.hpp"
#include "config/events.hpp"
#include "config/layers.hpp"
#include "config/overrides.hpp"
#include "config/recorded_setup.hpp"
#include "event/file.hpp"
#include "event/group.hpp"
#include "event/pairing.hpp"
#include "host/loader.hpp"
#include "report/gather.hpp"
#include "round/notation.hpp"
#include "sheets/class_list.hpp"
#include "sheets/csv.hpp"
#include "sheets/paper.hpp"
#include "solve/checkpoint.hpp"
#include "view/sentences.hpp"
#include "view/wording.hpp"

namespace sim {
namespace {

void require(bool condition, const std::string& what) {
  if (condition) return;
  std::fprintf(stderr, "broken: %s\n", printable(what).c_str());
  std::abort();
}

void require_printable(const std::string& text) {
  for (const std::string& line : split(text, "\n"))
    require(printable(line) == line, "raw text in: " + line);
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  require(value != nullptr, cat(name, " is not set"));
  return value;
}

Catalog& catalog() {
  static Catalog loaded = [] {
    Catalog result;
    result.add_shipped_variants(environment("SIM_BUILD") + "/share/sim");
    load_folder(environment("SIM_BUILD") + "/lib/sim/plugins", result.registry);
    return result;
  }();
  return loaded;
}

Setup checked(const std::function<void(Layers&)>& lay) {
  Problems problems;
  Layers layers(catalog(), problems);
  lay(layers);
  Setup setup = layers.make(Purpose::play);
  require_printable(join(problems.warnings(), "\n"));
  return setup;
}

Setup from_toml(const std::string& text) {
  return checked([&](Layers& layers) { layers.add_text(text, "fuzz.toml"); });
}

// What is accepted must load again as it is printed, and start a round.
void require_usable(const Setup& setup) {
  try {
    require(toml_of(from_toml(toml_of(setup))) == toml_of(setup),
            "it loads again differently: " + toml_of(setup));
    OwnedRound owned(setup, 1);
    owned.round.start(Match(setup, 1).pairing(setup.rounds()));
    require(!owned.round.over(), "the round is over before it starts");
  } catch (const BadInput& error) {
    // A long description is allowed to outgrow a line when it is printed on one.
    require(std::string(error.what()).find("too long") != std::string::npos,
            cat("it does not load again: ", error.what()));
  }
}

const Setup& pie_on_twelve() {
  static const Setup setup =
      from_toml("extends = 'pie'\nboard = { dots = 12, missing = ['3-4'], opening = ['1-2'] }");
  return setup;
}

void moves(const std::string& text) {
  static const Setup small = from_toml("extends = 'several-lines'");
  Position position = (text.size() % 2 == 0 ? small : pie_on_twelve()).start();
  for (const std::string& line : split(text, "\n")) {
    if (line.starts_with(' '))
      play_moves(line, position);
    else
      position.play(parse_move(line, position));
  }
}

void players(const std::string& text) {
  require_usable(checked([&](Layers& layers) {
    layers.add(parse_setting("match.plugin=round-robin", "--set"));
    layers.add(parse_players(text));
  }));
}

void settings(const std::string& text) {
  require_usable(checked([&](Layers& layers) {
    for (const std::string& line : split(text, "\n")) layers.add(parse_setting(line, "--set"));
  }));
}

void toml(const std::string& text) { require_usable(from_toml(decode_text(text).text)); }

// The path of a file that holds `text`, until the next call.
std::string saved(const std::string& text) {
  static const File scratch(std::tmpfile());
  const int descriptor = fileno(scratch.get());
  require(ftruncate(descriptor, 0) == 0 &&
              pwrite(descriptor, text.data(), text.size(), 0) == std::ssize(text),
          "no scratch file");
  return cat("/proc/self/fd/", descriptor);
}

void record(const std::string& text) {
  RecordReader reader(
      saved(text),
      recorded_setups(catalog(), text.size() % 2 == 0 ? Purpose::read : Purpose::resume));
  Match match = reader.new_match();
  while (reader.feed(match)) require_printable(ending_of(Scene(reader.round())));
  const Standings& standings = match.conclude();
  require_printable(join(standings_summary(standings), "\n") +
                    join(standings_cautions(standings), "\n"));
}

void name_list(const std::string& text) {
  const NameList names = read_names(decode_text(text).text, "fuzz.csv");
  for (const std::string& name : names.all())
    require(!name.empty() && printable(name) == name, "a name is empty or unprintable");
}

void sheet(const std::string& text) {
  const auto counted = std::make_shared<Standings>();
  Paper paper;
  paper.read(decode_text(text).text, "fuzz.csv", false);
  const events::Event event = paper.as_event(*counted, std::nullopt, true);
  const Standings& standings = *events::Group(event, 0, 0, counted).standings;
  const std::string written = csv_of(standings_sheet(standings));
  std::size_t count = 0;
  read_csv(written, ',', [&](const CsvRow& row) {
    require(row.cells.at(1).find_first_of("=+-@") != 0, "a name is a formula");
    ++count;
    return true;
  });
  require(count == standings.players.size() + 1, "the CSV has other rows than players");
}

void event_file(const std::string& text) {
  events::Event event = events::read_event(text, event_setups(catalog()));
  event = events::read_event(text_of(event), event.setup_for);
  require(text_of(events::read_event(text_of(event), event.setup_for)) == text_of(event),
          "it opens again differently");
  require_printable(join(report_of(event).notes, "\n"));
  if (text.size() % 2 == 0) event.undo();
  pair_next(event, true);
  report_of(event);
}

void checkpoint(const std::string& text) {
  static const Setup setup = from_toml("board.dots = 8");
  search::Solver::Settings small;
  small.memory = 1 << 16;
  search::Solver solver(setup.start(), small);
  require(read_checkpoint(saved(text), setup, solver) <= text.size(), "it read past the end");
}

void reply(const std::string& text) {
  const Position position = pie_on_twelve().start();
  RoundLog log;
  try {
    require(position.moves().has(read_reply(text, position)), "an illegal reply was taken");
  } catch (const std::runtime_error& error) {
    log.add_forfeit(0, 0, error.what());
    require_printable(log.forfeits()[0].reason.data());
  }
}

}  // namespace
}  // namespace sim

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace sim;
  static const auto target =
      std::map<std::string, void (*)(const std::string&)>{
          {"moves", moves},     {"players", players},       {"settings", settings},
          {"toml", toml},       {"record", record},         {"sheet", sheet},
          {"names", name_list}, {"checkpoint", checkpoint}, {"reply", reply},
          {"event", event_file}}
          .at(environment("SIM_FUZZ_TARGET"));
  log_sink = [](Level, const std::string& message) { require_printable(message); };
  try {
    target({reinterpret_cast<const char*>(data), size});
  } catch (const BadInput& error) {
    require_printable(error.what());
  }
  return 0;
}
