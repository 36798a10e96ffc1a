#include "bridge/page_session.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "bridge/calls.hpp"

namespace sim {

Value PageSession::answer(const Value& request) {
  const std::string& call = request["call"].text;
#define SIM_CALL(name, function) \
  if (call == (name)) return calls::function(*this, request);
#include "calls.inc"
#undef SIM_CALL
  throw BadInput("the engine has no call " + quote(call));
}

}  // namespace sim
