#include "plugins/registry.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace sim {
namespace {

// `extra` lists what a name may hold beside lower-case letters and digits.
bool is_name(const char* name, std::string_view extra) {
  const std::string_view text = name != nullptr ? name : "";
  return !text.empty() && text.size() <= 64 && std::all_of(text.begin(), text.end(), [&](char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || extra.find(c) < extra.size();
  });
}

// The checks below ask for whole structs. Once one grows, they must ask only for these sizes, which
// are those of revision 1.
static_assert(sizeof(void*) != 8 ||
              (sizeof(sim_plugin) == 16 && sizeof(sim_component) == 104 &&
               sizeof(sim_param) == 80 && sizeof(sim_rule_api) == 112 &&
               sizeof(sim_strategy_api) == 16 && sizeof(sim_format_api) == 56));

void require(bool condition, const std::string& otherwise) {
  if (!condition) throw BadInput(otherwise);
}

Kind kind_of(const sim_component& component) {
  const std::string stated = component.kind != nullptr ? component.kind : "";
  for (const Kind kind : kinds) {
    const std::string known = cat(name_of(kind), '/', SIM_REVISION);
    if (stated == known) return kind;
    require(
        !stated.starts_with(cat(name_of(kind), '/')),
        cat("it is of interface revision ", quote(stated), ", but this Sim knows ", quote(known)));
  }
  throw BadInput(cat("it is of the unknown kind ", quote(stated)));
}

template <class Api, class... Functions>
void require_functions(const void* given, Functions Api::*... functions) {
  const auto* api = static_cast<const Api*>(given);
  require(api != nullptr && api->size >= sizeof(Api),
          "its table of functions is missing or too short");
  require(((api->*functions != nullptr) && ...), "its table lacks a required function");
}

void check_api(const sim_component& component, Kind kind) {
  using R = sim_rule_api;
  using F = sim_format_api;
  if (kind == Kind::strategy) require_functions(component.api, &sim_strategy_api::choose);
  if (kind == Kind::format) require_functions(component.api, &F::rounds, &F::seat, &F::score);
  if (kind != Kind::rule) return;
  require_functions(component.api, &R::state_size, &R::start, &R::moves, &R::play, &R::retire,
                    &R::status, &R::view);
  require(component.min_seats <= component.default_seats &&
              component.default_seats <= component.max_seats,
          "its default_seats is outside its own range");
  for (int seats = component.min_seats; seats <= component.max_seats; ++seats)
    require(component.min_dots <= component.default_dots[seats] &&
                component.default_dots[seats] <= component.max_dots,
            cat("its default_dots[", seats, "] is outside its own range"));
}

std::span<const sim_param* const> checked_params(const sim_component& component, Kind kind) {
  std::vector<std::string> taken = host_keys(kind);
  std::size_t count = 0;
  for (; component.params != nullptr && component.params[count] != nullptr; ++count) {
    const sim_param& param = *component.params[count];
    require(param.size >= sizeof param && param.type <= SIM_TYPE_PATH && param.help != nullptr &&
                is_name(param.name, "_-.") && join(split(param.name, "."), ".") == param.name,
            cat("its parameter number ", count + 1,
                " needs a lower-case name, a known type and a help text"));
    require(
        std::find(taken.begin(), taken.end(), fold(param.name)) == taken.end(),
        cat("its parameter ", quote(param.name), " is declared twice, or is reserved by the host"));
    taken.push_back(fold(param.name));
  }
  return {component.params, count};
}

Part checked(const sim_component& component) {
  const Kind kind = kind_of(component);
  require(is_name(component.name, "-_"),
          "its name must be 1 to 64 lower-case letters, digits, - or _");
  require(component.version != nullptr && component.summary != nullptr &&
              component.create != nullptr && component.destroy != nullptr,
          "it lacks a version, a summary, create or destroy");
  require(SIM_MIN_DOTS <= component.min_dots && component.min_dots <= component.max_dots &&
              component.max_dots <= SIM_MAX_DOTS && SIM_MIN_SEATS <= component.min_seats &&
              component.min_seats <= component.max_seats && component.max_seats <= SIM_MAX_SEATS,
          "it must accept a range within 3 to 32 dots and 2 to 8 seats");
  check_api(component, kind);
  return {&component,
          kind,
          component.name,
          {},
          cat("the ", name_of(kind), ' ', quote(component.name)),
          checked_params(component, kind),
          {}};
}

}  // namespace

const char* name_of(Kind kind) {
  return std::array{"rule", "format", "strategy"}[static_cast<int>(kind)];
}

std::vector<std::string> host_keys(Kind kind) {
  if (kind == Kind::strategy) return {"plugin", "name", "colour"};
  if (kind == Kind::format) return {"plugin", "move_time"};
  return {"plugin"};
}

const sim_param* Part::param(std::string_view key) const {
  for (const sim_param* each : params)
    if (fold(each->name) == fold(key)) return each;
  return nullptr;
}

std::vector<Part> parts_of(const sim_plugin* plugin, const std::string& source,
                           const std::shared_ptr<void>& library,
                           std::vector<std::string>& problems) {
  const std::string at = printable(source) + ": ";
  require(plugin != nullptr, at + "its entry point returned nothing");
  require(plugin->revision == SIM_REVISION,
          cat(at, "was built for interface revision ", plugin->revision,
              ", but this Sim knows revision ", SIM_REVISION, "; rebuild it against this Sim"));
  require(plugin->size >= sizeof *plugin && plugin->components != nullptr &&
              *plugin->components != nullptr,
          at + "lists no components");
  std::vector<Part> parts;
  for (const sim_component* const* each = plugin->components; *each != nullptr; ++each) {
    const bool whole = (*each)->size >= sizeof(sim_component);
    try {
      require(whole, "its description is too short");
      Part& part = parts.emplace_back(checked(**each));
      part.source = source;
      part.library = library;
    } catch (const BadInput& error) {
      const char* name = whole && (*each)->name != nullptr ? (*each)->name : "?";
      problems.push_back(cat(at, "cannot use the component ", quote(name), ": ", error.what()));
    }
  }
  return parts;
}

void Registry::add(Part part) {
  if (const Part* first = find(part.kind, part.name))
    throw BadInput(cat(printable(part.source), ": ", part.label, " is a duplicate; the one in ",
                       printable(first->source), " is used"));
  parts_.push_back(std::move(part));
}

const Part* Registry::find(Kind kind, std::string_view name) const {
  const std::string wanted = fold(name);
  for (const Part& part : parts_)
    if (part.kind == kind && fold(part.name) == wanted) return &part;
  return nullptr;
}

std::vector<std::string> Registry::names(Kind kind) const {
  std::vector<std::string> found;
  for (const Part& part : parts_)
    if (part.kind == kind) found.push_back(part.name);
  return found;
}

}  // namespace sim
