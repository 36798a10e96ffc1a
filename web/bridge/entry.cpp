// The one function that the page's worker calls.
#include "base/log.hpp"
#include "base/text.hpp"
#include "bridge/page_session.hpp"
#include "bridge/problems.hpp"

#define SIM_LINKED(entry) extern "C" const sim_plugin* entry();
#include "linked_plugins.inc"
#undef SIM_LINKED

// An author's own plugin, where link.py has been given one.
extern "C" [[gnu::weak]] const sim_plugin* sim_plugin_entry();

namespace {

using sim::shipped_files;

sim::Catalog linked_catalog() {
  sim::Catalog catalog;
  catalog.add_shipped_variants(shipped_files);
  std::vector<std::string> problems;
#define SIM_LINKED(entry) entry,
  for (const auto entry : {
#include "linked_plugins.inc"  // NOLINT(readability-duplicate-include)
           sim_plugin_entry})
    if (entry != nullptr)
      for (const sim::Part& part : sim::parts_of(entry(), "built in", nullptr, problems))
        catalog.registry.add(part);
  return catalog;
}

// A place in a file that is built into the page means nothing to its reader.
std::string without_own_places(const std::string& message) {
  std::vector<std::string> lines = sim::split(message, "\n");
  for (std::string& line : lines)
    if (const std::size_t end = line.find(": ");
        line.starts_with(sim::cat(shipped_files, '/')) && end != std::string::npos)
      line.erase(0, end + 2);
  return sim::join(lines, "\n");
}

std::vector<std::string> warnings;

}  // namespace

// Takes a request as JSON, and returns {"result": ..., "warnings": [...]} or {"error": "...",
// "problems": [...]}, valid until the next call. After {"fault": "..."} it is not to be used again.
extern "C" const char* sim_call(const char* request) {
  static std::string reply;
  warnings.clear();
  sim::log_sink = [](sim::Level level, const std::string& message) {
    if (level == sim::Level::warning) warnings.push_back(without_own_places(message));
  };
  try {
    static sim::PageSession session{linked_catalog()};
    const sim::Value result = session.answer(sim::parse_json(request));
    reply =
        to_json(sim::Value::table({{"result", result}, {"warnings", sim::Value::list(warnings)}}));
  } catch (const std::bad_alloc&) {
    return R"({"fault": "memory"})";
  } catch (const std::exception& error) {
    reply = to_json(sim::Value::table(
        {{"error", without_own_places(error.what())}, {"problems", sim::problems_of(error)}}));
  }
  return reply.c_str();
}
