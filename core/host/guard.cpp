#include "host/guard.hpp"

namespace sim {
namespace {

const sim_rule_api* real_api = nullptr;
RuleCalls* noted_calls = nullptr;

struct Note {
  explicit Note(RuleCalls::Inside kind) {
    noted_calls->count.store(noted_calls->count.load(std::memory_order_relaxed) + 1,
                             std::memory_order_relaxed);
    noted_calls->inside.store(kind, std::memory_order_relaxed);
  }
  Note(const Note&) = delete;
  ~Note() { noted_calls->inside.store(RuleCalls::nothing, std::memory_order_relaxed); }
};

template <auto Function, RuleCalls::Inside Kind, class Result, class... Arguments>
void wrap(Result (*&slot)(Arguments...)) {
  if (slot == nullptr) return;
  slot = [](Arguments... arguments) {
    const Note note(Kind);
    return (real_api->*Function)(arguments...);
  };
}

template <RuleCalls::Inside Kind, auto... Functions>
void wrap_all(sim_rule_api& api) {
  (wrap<Functions, Kind>(api.*Functions), ...);
}

}  // namespace

sim_rule guarded(const sim_rule& rule, RuleCalls& calls) {
  using R = sim_rule_api;
  static R api;
  real_api = rule.api;
  noted_calls = &calls;
  api = *rule.api;
  api.size = sizeof api;
  wrap_all<RuleCalls::step, &R::start, &R::moves, &R::play, &R::retire, &R::status, &R::view,
           &R::figure, &R::outlook>(api);
  wrap_all<RuleCalls::batch, &R::playouts, &R::perft>(api);
  sim_rule result = rule;
  result.api = &api;
  return result;
}

}  // namespace sim
