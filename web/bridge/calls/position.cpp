// The calls about a position apart from any match.
#include "bridge/calls.hpp"
#include "bridge/study.hpp"

namespace sim {

Value calls::position_view(PageSession& session, const Value& request) {
  return Study(request, session.catalog).view();
}

Value calls::position_values(PageSession& session, const Value& request) {
  return Study(request, session.catalog).values();
}

Value calls::position_best(PageSession& session, const Value& request) {
  return Study(request, session.catalog).best_line();
}

Value calls::position_review(PageSession& session, const Value& request) {
  return Study(request, session.catalog).lessons(static_cast<int>(request["seat"].integer));
}

Value calls::position_picture(PageSession& session, const Value& request) {
  return Study(request, session.catalog)
      .picture(request["values"], request["caption"].text, request["legend"]);
}

Value calls::position_arrange(PageSession& session, const Value& request) {
  return Study(request, session.catalog).arrange(request["lines"]);
}

Value calls::position_puzzle(PageSession& session, const Value& request) {
  return Study(request, session.catalog)
      .puzzle(request["grade"].text, derive(request["seed"].integer, request["number"].integer));
}

}  // namespace sim
