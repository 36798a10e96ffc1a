// The calls about a class's event. The page holds the event's file, so nothing is kept here.
#include "base/text.hpp"
#include "bridge/calls.hpp"
#include "bridge/event_changes.hpp"
#include "bridge/event_view.hpp"
#include "bridge/old_class.hpp"
#include "config/events.hpp"
#include "event/file.hpp"
#include "report/gather.hpp"
#include "sheets/class_list.hpp"
#include "sheets/csv.hpp"
#include "sheets/event_sheets.hpp"

namespace sim {
namespace {

ClassList list_in(const Value& list) {
  ListChoices choices;
  for (const Value& column : list["columns"].items)
    choices.columns.push_back(cat(column.integer + 1));
  for (const Value& line : list["skipped"].items)
    choices.skipped.push_back(static_cast<int>(line.integer));
  for (const Value& line : list["kept"].items)
    choices.kept.push_back(static_cast<int>(line.integer));
  return {list["text"].text, choices};
}

events::Event event_in(const Value& request, Catalog& catalog) {
  return events::read_event(request["text"].text, event_setups(catalog));
}

events::Event plain_event(Value game, const Value& plugin, const std::vector<std::string>& names,
                          Catalog& catalog) {
  game.set("match", Value::table({{"plugin", plugin}}));
  return new_event(game, names, catalog);
}

Value outcome(const events::Event& event, const events::Notes& notes) {
  return Value::table(
      {{"text", events::text_of(event)}, {"view", view_of(event)}, {"notes", view_of(notes)}});
}

// It is read back, so that the page never keeps a file that it could not open again.
Value begun(events::Event event, const Value& request) {
  event.data.title = request["title"].text;
  event.data.seed = request["seed"].integer;
  event.history = Value::list();
  return outcome(events::read_event(events::text_of(event), event.setup_for), {});
}

}  // namespace

Value calls::class_list(PageSession& /*session*/, const Value& request) {
  constexpr std::array fates{"player", "heading", "filler", "repeat", "skipped", "twin", "faulty"};
  const ClassList list = list_in(request["list"]);
  Value rows = Value::list();
  for (const ClassList::Row& row : list.rows)
    rows.items.push_back(Value::table({{"line", row.line},
                                       {"cells", Value::list(row.cells)},
                                       {"name", row.name},
                                       {"fate", fates.at(static_cast<std::size_t>(row.fate))}}));
  return Value::table({{"rows", rows},
                       {"headings", Value::list(list.headings)},
                       {"columns", Value::list(list.columns)},
                       {"doubtful", Value::list(list.doubtful)}});
}

Value calls::class_format(PageSession& session, const Value& request) {
  if (request.find("text") == nullptr)
    return plain_event(request.find("game") != nullptr ? request["game"] : Value::table(),
                       request["plugin"], split("a b c d e f g h", " "), session.catalog)
        .data.phases[0]
        .match;
  return checked_phase(event_in(request, session.catalog).data, 0,
                       Value::table({{"plugin", request["plugin"]}}), session.catalog)
      .match;
}

Value calls::class_new(PageSession& session, const Value& request) {
  events::Event event = plain_event(request["game"], request["keys"]["plugin"],
                                    list_in(request["list"]).names("names").all(), session.catalog);
  event.data.phases[0] = changed_phase(event.data, 0, request["keys"], session.catalog);
  return begun(event, request);
}

Value calls::class_sheets(PageSession& session, const Value& request) {
  const ClassList list = list_in(request["list"]);
  return begun(event_of_sheets(request, list.rows.empty() ? NameList() : list.names("names"),
                               session.catalog),
               request);
}

Value calls::class_adopt(PageSession& session, const Value& request) {
  return begun(event_of_stored_class(request, session.catalog), request);
}

Value calls::class_view(PageSession& session, const Value& request) {
  return view_of(event_in(request, session.catalog));
}

Value calls::class_change(PageSession& session, const Value& request) {
  events::Event event = event_in(request, session.catalog);
  try {
    const events::Notes notes = apply_change(event, request["change"], session.catalog);
    return outcome(event, notes);
  } catch (const events::Refusal& refusal) {
    return Value::table({{"refusal", refusal.note.describe()}});
  }
}

Value calls::class_files(PageSession& session, const Value& request) {
  const events::Event event = event_in(request, session.catalog);
  std::vector<std::vector<Value>> names{{"Name"}};
  for (const events::Entrant& entrant : event.data.players) names.push_back({entrant.name});
  return Value::table({{"results", csv_of(sheet_of(event, 0, event.data.stages.size()))},
                       {"names", csv_of(names)},
                       {"standings", csv_of(standings_sheet(*report_of(event).standings))}});
}

}  // namespace sim
