#include "config/listing.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/layers.hpp"
#include "config/params.hpp"

namespace sim {
namespace {

std::string description_in(const std::filesystem::path& path, const Catalog& catalog) {
  Catalog names;  // without a loader, so that listing a file loads none of the libraries it names
  names.variants = catalog.variants;
  try {
    Problems problems;
    Layers layers(names, problems);
    layers.add_variant(path.string());
    return layers.merged()["description"].text;
  } catch (const BadInput&) {
    return "(cannot be read; see `sim check`)";
  }
}

Value described(const Part& part) {
  const sim_component& abi = *part.abi;
  Value params = Value::list();
  for (const sim_param* param : part.params)
    params.items.push_back(Value::table({{"name", param->name},
                                         {"takes", expectation(*param)},
                                         {"default", initial_value(*param)},
                                         {"help", param->help}}));
  return Value::table({{"name", part.name},
                       {"kind", name_of(part.kind)},
                       {"version", abi.version},
                       {"summary", abi.summary},
                       {"source", part.source},
                       {"dots", Value::list(std::array{abi.min_dots, abi.max_dots})},
                       {"seats", Value::list(std::array{abi.min_seats, abi.max_seats})},
                       {"parameters", params}});
}

}  // namespace

Value listing(const Catalog& catalog, const std::string& name) {
  const auto wanted = [&](const std::string& candidate) {
    return name.empty() || fold(candidate) == fold(name);
  };
  Value variants = Value::list();
  for (const VariantFile& file : catalog.variants)
    if (wanted(file.name))
      variants.items.push_back(Value::table({{"name", file.name},
                                             {"group", file.group},
                                             {"description", description_in(file.path, catalog)},
                                             {"source", file.path.string()}}));
  Value components = Value::list();
  for (const Kind kind : kinds)
    for (const Part& part : catalog.registry.all())
      if (part.kind == kind && wanted(part.name)) components.items.push_back(described(part));
  return Value::table({{"variants", variants}, {"components", components}});
}

}  // namespace sim
