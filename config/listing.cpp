#include "config/listing.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/describe.hpp"
#include "config/layers.hpp"
#include "config/params.hpp"
#include "config/titles.hpp"

namespace sim {
namespace {

// Without a loader, so that listing a file loads none of the libraries that it names.
Value variant_entry(const VariantFile& file, Catalog& known) {
  Value entry = Value::table({{"name", file.name},
                              {"title", ""},
                              {"group", file.group},
                              {"description", "(cannot be read; see `sim check`)"},
                              {"rules", Value()},
                              {"source", file.path.string()}});
  try {
    Problems problems;
    Layers layers(known, problems);
    layers.add_variant(file.path.string());
    entry.set("title", layers.merged()["title"].text);
    entry.set("description", layers.merged()["description"].text);
    const Setup setup = layers.make(Purpose::study);
    entry.set("description", setup.description);
    entry.set("rules", rules_of(setup));
    for (const Value titles = titles_of(setup); const Value& member : titles.items)
      entry.set(member.key, member);
  } catch (const BadInput&) {
    return entry;  // as far as it has come
  }
  return entry;
}

// What a form needs to know of a parameter.
void add_schema(Value& entry, const sim_param& param) {
  constexpr std::array types{"boolean", "integer", "real",  "text",   "list",    "pattern",
                             "path",    "seats",   "lines", "tables", "numbers", "teams"};
  const auto has = [&](std::uint64_t flag) { return (param.flags & flag) != 0; };
  entry.set("type", types.at(param.type));
  entry.set("min", param.min);
  entry.set("max", param.max);
  Value& choices = entry.set("choices", Value::list());
  for (const char* const* each = param.choices; each != nullptr && *each != nullptr; ++each)
    choices.items.emplace_back(*each);
  entry.set("by_seat", has(SIM_PARAM_BY_SEAT));
  entry.set("or_number", has(SIM_PARAM_OR_NUMBER));
}

Value parameters(std::span<const sim_param* const> params) {
  Value list = Value::list();
  for (const sim_param* param : params) {
    Value& entry = list.items.emplace_back(Value::table({{"name", param->name},
                                                         {"takes", expectation(*param)},
                                                         {"default", initial_value(*param)},
                                                         {"help", param->help}}));
    add_schema(entry, *param);
    if (param->type == SIM_TYPE_TABLES) entry.set("fields", parameters(fields_of(*param)));
  }
  return list;
}

}  // namespace

Value described(const Part& part) {
  const sim_component& abi = *part.abi;
  return Value::table({{"name", part.name},
                       {"kind", name_of(part.kind)},
                       {"version", abi.version},
                       {"summary", abi.summary},
                       {"source", part.source},
                       {"dots", Value::list(std::array{abi.min_dots, abi.max_dots})},
                       {"seats", Value::list(std::array{abi.min_seats, abi.max_seats})},
                       {"parameters", parameters(part.params)}});
}

Value listing(const Catalog& catalog, const std::string& name) {
  const auto wanted = [&](const std::string& candidate) {
    return name.empty() || fold(candidate) == fold(name);
  };
  Value variants = Value::list();
  Catalog known = catalog;
  known.load = nullptr;
  for (const VariantFile& file : catalog.variants)
    if (wanted(file.name)) variants.items.push_back(variant_entry(file, known));
  Value components = Value::list();
  for (const Kind kind : kinds)
    for (const Part& part : catalog.registry.all())
      if (part.kind == kind && wanted(part.name)) components.items.push_back(described(part));
  return Value::table({{"variants", variants}, {"components", components}});
}

}  // namespace sim
