#include <set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/event/event_command.hpp"
#include "cli/terminal/output.hpp"
#include "event/file.hpp"
#include "event/pairing.hpp"
#include "sheets/event_sheets.hpp"
#include "sheets/sheet_result.hpp"

namespace sim {
namespace {

// By its number, or by one of its players.
std::size_t table_called(const std::string& word, const events::Event& event, std::size_t stage) {
  const events::Stage& now = event.data.stages[stage];
  const std::vector<int> number = numbers_in(word, "#");
  const std::size_t index = number.empty() ? now.table_of(event.require(word)) : number[0] - 1;
  if (index >= now.tables.size())
    throw BadInput(cat("Stage ", stage + 1, " has no table ", number.empty() ? "of " : "",
                       quote(word), "; `sim event show` lists its tables."));
  return index;
}

std::string round_in_words(const events::Event& event, const events::Round& round) {
  const std::vector<std::string> names = names_at(event, round);
  const std::string cell = result_cell(round, names);
  if (round.ending == events::Ending::none) return names.size() == 1 ? "a bye" : "no result";
  if (cell == "-/-") return "nobody came";
  if (cell == "draw") return "a draw";
  const bool is_plain_win =
      round.ending == events::Ending::played && cell.find(" > ") == std::string::npos;
  return is_plain_win ? "a win for " + cell : cell;
}

// "Stage 1, table 3 (Ada, Bo): a win for Ada".
std::string table_in_words(const events::Event& event, std::size_t stage, std::size_t index) {
  const events::Table& table = event.data.stages[stage].tables[index];
  std::vector<std::string> results;
  results.reserve(table.rounds.size());
  for (const events::Round& round : table.rounds) results.push_back(round_in_words(event, round));
  return cat("Stage ", stage + 1, ", table ", index + 1, " (",
             join(names_at(event, table.rounds[0]), ", "), "): ", join(results, ", "));
}

struct EventResultCommand : EventCommand {
  std::vector<std::string> words;
  bool from = false;
  std::optional<std::size_t> stage;
  std::string encoding;
  bool json = false;

  About about() const override {
    return {"event result",
            "Enter or correct results.",
            {"sim event result cup.json 3 Ada", "sim event result cup.json Ada draw --stage 2",
             "sim event result cup.json 4 +/-", "sim event result cup.json --from stage2.csv"}};
  }

  void declare(Options& options) override {
    declare_file(options);
    options.texts("RESULT", "", words,
                  "The table's number or one of its players, and then for each of its rounds a "
                  "winner, draw, +/-, -/+, -/-, or - for no result");
    options.flag("--from", from, "Take the results from the sheets or records that follow");
    options.number("--stage", stage, "The stage (default: the current one)", 1, INT32_MAX);
    options.encoding(encoding);
    options.json(json);
  }

  std::vector<events::Entry> typed(const events::Event& event, std::size_t at) const {
    const std::size_t index = table_called(words[0], event, at);
    const std::vector<events::Round>& rounds = event.data.stages[at].tables[index].rounds;
    std::vector<std::string> cells(words.begin() + 1, words.end());
    if (rounds.size() == 1) cells = {join(cells, " ")};  // a name need not be in quotes
    if (cells.size() != rounds.size())
      throw BadInput(cat("Table ", index + 1, " plays ", counted(rounds.size(), "round"),
                         ", so give ", rounds.size(), " results; - stands for none yet."));
    std::vector<events::Entry> entries;
    try {
      for (const events::Round& round : rounds)
        entries.push_back(
            {at, index, entries.size(), typed_result(event, round, cells[entries.size()])});
    } catch (const BadInput& error) {
      throw BadInput(cat("Table ", index + 1, " (", join(names_at(event, rounds[0]), ", "),
                         "): ", replaced(error.what(), "row's", "table's")));
    }
    return entries;
  }

  std::vector<events::Entry> found(const events::Event& event, Catalog& catalog) const {
    constexpr std::size_t max_sheet_mib = 16;
    ResultFinder finder(event, stage ? std::optional(*stage - 1) : std::nullopt);
    for (const std::string& source : words) {
      if (events::is_event_file(source))
        throw BadInput(printable(source) + ": is an event, not a sheet or a record");
      const std::string text =
          fold(source).ends_with(".jsonl") ? "{" : read_text(source, max_sheet_mib, encoding);
      if (!text.starts_with('{')) {
        finder.add_sheet(text, source);
        continue;
      }
      RecordReader reader(source, watched_setups(catalog, Purpose::read));
      finder.add_record(reader);
    }
    if (finder.entries.empty())
      throw BadInput("There is no result in these files; fill in their column Winner.");
    return finder.entries;
  }

  int run() override {
    if (words.size() < (from ? 1U : 2U))
      throw BadInput(cat("Give a table and its result, as in `", command_line("result"),
                         " 3 Ada`, or --from and a sheet."));
    std::vector<std::string> sentences;
    change([&](events::Event& event, Catalog& catalog) {
      const std::vector<events::Stage>& stages = event.data.stages;
      if (stages.empty()) throw events::Refusal(events::Note("noStage"));
      if (stage > stages.size())
        throw BadInput(
            cat("--stage: the event has only ", counted(stages.size(), "stage"), " so far"));
      const std::vector<events::Entry> entries =
          from ? found(event, catalog) : typed(event, stage.value_or(stages.size()) - 1);
      const events::Event before{event.data, event.setup_for};
      const events::Notes notes = events::enter_results(event, entries);
      sentences = told(entries, before, event);
      if (!from) remark_on_desk(before, entries[0], sentences);
      for (const std::string& sentence : with_advice(notes, event)) sentences.push_back(sentence);
      sentences.push_back(what_is_left(event));
    });
    tell(sentences, json);
    return 0;
  }

  // A correction may have moved or removed the tables of a later stage.
  static std::vector<std::string> told(const std::vector<events::Entry>& entries,
                                       const events::Event& before, const events::Event& after) {
    std::vector<std::string> sentences;
    std::set<std::pair<std::size_t, std::size_t>> seen;
    for (const events::Entry& entry : entries) {
      if (!seen.emplace(entry.stage, entry.table).second || entry.stage >= after.data.stages.size())
        continue;
      const events::Stage& now = after.data.stages[entry.stage];
      const std::size_t index = now.table_of(entry.result.players()[0]);
      if (index == now.tables.size()) continue;
      const std::string was = table_in_words(before, entry.stage, entry.table);
      const std::string is = table_in_words(after, entry.stage, index);
      const bool is_corrected =
          was != is && before.data.stages[entry.stage].tables[entry.table].has_result();
      sentences.push_back(
          is_corrected ? cat(is, " (before: ", was.substr(was.rfind("): ") + 3), ").") : is + '.');
    }
    return sentences;
  }

  // The number may have been read from a slip or a browser, where tables keep their first numbers.
  void remark_on_desk(const events::Event& event, const events::Entry& entry,
                      std::vector<std::string>& sentences) const {
    const std::vector<events::Table>& tables = event.data.stages[entry.stage].tables;
    for (std::size_t index = 0; index < tables.size(); ++index)
      if (index != entry.table && !tables[index].is_bye() && cat(tables[index].desk) == words[0])
        sentences.push_back(
            cat("The tables have been renumbered. If you meant the one that was table ", words[0],
                " at first (", join(names_at(event, tables[index].rounds[0]), ", "),
                "), undo this and give table ", index + 1, '.'));
  }

  std::string what_is_left(const events::Event& event) const {
    const std::vector<events::Table>& tables = event.data.stages.back().tables;
    const auto open = std::count_if(tables.begin(), tables.end(), [](const events::Table& table) {
      return !table.is_finished();
    });
    if (open > 0)
      return cat("Stage ", event.data.stages.size(), " has ", counted(open, "table"),
                 " still to finish.");
    return events::is_over(event)
               ? "The event is over. For its standings: sim report " + shell_word(file)
               : "To pair the next stage: " + command_line("next");
  }
};

}  // namespace

std::unique_ptr<Command> event_result_command() { return std::make_unique<EventResultCommand>(); }

}  // namespace sim
