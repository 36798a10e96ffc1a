// The calls about a class's event.
#include "bridge/calls.hpp"
#include "bridge/classroom.hpp"

namespace sim {

Value calls::class_names(PageSession& /*session*/, const Value& request) {
  return Value::list(read_names(request["text"].text, "names").all());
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
