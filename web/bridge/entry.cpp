// The one function that the page's worker calls.
#include "bridge/desk.hpp"

#define SIM_LINKED(entry) extern "C" const sim_plugin* entry();
#include "linked_plugins.inc"
#undef SIM_LINKED

namespace {

sim::Catalog linked_catalog() {
  sim::Catalog catalog;
  catalog.add_shipped_variants("/sim");
  std::vector<std::string> problems;
#define SIM_LINKED(entry) entry(),
  for (const sim_plugin* plugin : {
#include "linked_plugins.inc"  // NOLINT(readability-duplicate-include)
       })
    for (const sim::Part& part : sim::parts_of(plugin, "built in", nullptr, problems))
      catalog.registry.add(part);
  return catalog;
}

}  // namespace

// Takes a request as JSON, and returns {"result": ...} or {"error": "..."}, valid until the next
// call.
extern "C" const char* sim_call(const char* request) {
  static std::string reply;
  try {
    static sim::Desk desk(linked_catalog());
    reply = to_json(sim::Value::table({{"result", desk.answer(sim::parse_json(request))}}));
  } catch (const std::exception& error) {
    reply = to_json(sim::Value::table({{"error", error.what()}}));
  }
  return reply.c_str();
}
