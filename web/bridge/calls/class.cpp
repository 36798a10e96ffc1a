// The calls about a class's event.
#include "base/unicode.hpp"
#include "bridge/calls.hpp"
#include "bridge/classroom.hpp"
#include "config/players.hpp"
#include "sheets/sheet_result.hpp"

namespace sim {
namespace {

std::string allowed_name(std::string_view name) {
  std::string fitting;
  for (std::string longer; !name.empty(); fitting = longer) {
    append_code(longer, take_code(name));
    if (!is_player_name(longer)) break;
  }
  return is_blank(fitting) ? fitting + "#1" : fitting;
}

}  // namespace

Value calls::class_names(PageSession& /*session*/, const Value& request) {
  return Value::list(read_names(request["text"].text, "names").all());
}

Value calls::class_find(PageSession& /*session*/, const Value& request) {
  NameList list;
  for (const Value& name : request["among"].items) list.add(name.text);
  Value found = Value::list();
  for (const Value& name : request["names"].items) {
    const auto player = list.find(name.text);
    found.items.push_back(player ? Value(list.all()[*player]) : Value());
  }
  return found;
}

// Release 1.1's page took invisible characters to tell names apart, and some signs to be narrower.
Value calls::class_mend(PageSession& /*session*/, const Value& request) {
  std::vector<Player> players;
  for (const Value& name : request["names"].items)
    players.emplace_back().name = allowed_name(name.text);
  tell_apart(players, false);
  Value names = Value::list();
  for (const Player& player : players) names.items.emplace_back(player.name);
  return names;
}

Value calls::class_standings(PageSession& session, const Value& request) {
  return Classroom(request["event"], session.catalog).standings();
}

Value calls::class_pair(PageSession& session, const Value& request) {
  return Classroom(request["event"], session.catalog).pair();
}

Value calls::class_files(PageSession& session, const Value& request) {
  return Classroom(request["event"], session.catalog).files();
}

Value calls::class_open(PageSession& session, const Value& request) {
  return Classroom(request["event"], session.catalog).open(request["sheets"]);
}

}  // namespace sim
