// A function for each call that web/page/engine/calls.ts declares: match_play for "match.play".
// They are defined as calls::match_play, so that one which is not declared fails to compile.
#pragma once

#include "bridge/page_session.hpp"

namespace sim::calls {

#define SIM_CALL(name, function) Value function(PageSession& session, const Value& request);
#include "calls.inc"
#undef SIM_CALL

}  // namespace sim::calls
