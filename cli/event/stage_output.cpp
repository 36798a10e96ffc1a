#include "cli/event/stage_output.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/terminal/output.hpp"
#include "config/describe.hpp"
#include "event/places.hpp"
#include "report/stage_plan.hpp"
#include "sheets/event_sheets.hpp"

namespace sim {
namespace {

std::string plan_in_words(const StagePlan& plan) {
  const bool has_results =
      std::any_of(plan.tables.begin(), plan.tables.end(),
                  [](const StagePlan::Table& table) { return !table.result.empty(); });
  std::vector<std::vector<std::string>> rows{
      {"Table", "Desk", "Group", "Starts", "Against", has_results ? "Winner" : ""}};
  for (const StagePlan::Table& table : plan.tables)
    rows.push_back({cat(rows.size()), cat(table.desk), table.group, table.starts, table.against,
                    table.result});
  const bool shows_desks = plan.is_renumbered();
  for (std::vector<std::string>& row : rows) {
    if (!plan.has_groups()) row.erase(row.begin() + 2);
    if (!shows_desks) row.erase(row.begin() + 1);
  }
  std::string text = cat(plan.title.empty() ? "" : printable(plan.title) + ": ", plan.heading, '\n',
                         plan.tables.empty() ? "" : tabulate(rows, "rlllll"));
  for (const std::string& note : plan.notes) text += note + '\n';
  if (shows_desks)
    text += "Desk is the number that a table had at first, and still has in the browser.\n";
  return text;
}

}  // namespace

void StageOutput::declare(Options& options) {
  sheet.declare(options, "--out", "Write the sheet to fill in; - is standard output")
      .output(".csv");
  options.text("--html", "OUT", html, "Write a page to project, with result slips to print")
      .output(".html");
  options.json(json);
}

void StageOutput::write(const events::Event& event, const Standings* so_far) const {
  const std::size_t stage = event.data.stages.size() - 1;
  if (sheet.path) sheet.write(sheet_of(event, stage, stage + 1));
  if (!html) return;
  const std::shared_ptr<Standings> own =
      so_far == nullptr ? events::places_in(event).whole : nullptr;
  const Setup setup = event.setup();
  write_text(*html, StagePlan(event, stage)
                        .html(setup,
                              stage == 0 ? nullptr
                              : own      ? own.get()
                                         : so_far,
                              rules_of(setup)));
}

std::string StageOutput::text_of(const events::Event& event) const {
  const StagePlan plan(event, event.data.stages.size() - 1);
  Value described = plan.describe();
  if (event.data.is_loose) described.erase("phase");
  return json ? to_json(described) + '\n' : plan_in_words(plan);
}

void StageOutput::show(const std::string& text, const events::Notes& notes) const {
  const auto tell = [&](bool is_about_phase) {
    for (const events::Note& note : notes)
      if ((note.kind == "goThrough" || note.kind == "drawnByLot" || note.kind == "wentByMeeting") ==
          is_about_phase)
        print(note.in_english() + '\n', json || sheet.takes_standard_output() ? stderr : stdout);
  };
  tell(true);
  if (!sheet.takes_standard_output()) print(text);
  tell(false);
}

}  // namespace sim
