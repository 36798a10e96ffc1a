#include "config/titles.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "config/toml.hpp"

namespace sim {
namespace {

// The others are left to be reported as unknown keys.
bool is_language(const std::string& key) {
  return !key.empty() &&
         key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
}

// In one order, so that two can be compared. `text_at` takes a dotted key.
Value titles_in(const Value& settings, auto text_at) {
  Value titles = Value::table();
  if (const std::string title = text_at("title"); !title.empty()) titles.set("title", title);
  Value languages = Value::table();
  for (const Value& language : settings["translations"].items) {
    if (!is_language(language.key)) continue;
    Value texts = Value::table();
    for (const char* key : {"title", "description"})
      if (const std::string text = text_at(cat("translations.", language.key, '.', key));
          !text.empty())
        texts.set(key, text);
    if (!texts.items.empty()) languages.set(language.key, texts);
  }
  if (!languages.items.empty()) titles.set("translations", languages);
  return titles;
}

Value titles_in(const Value& settings) {
  return titles_in(settings, [&](const std::string& dotted) {
    const Value* found = &settings;
    for (const std::string& key : split(dotted, ".")) found = &(*found)[key];
    return found->text;
  });
}

// Whether `given` says nothing, or just what the shipped file says.
bool adds_nothing(const Value& given, const Value& shipped, bool has_description) {
  Value usual = titles_in(shipped);
  if (!has_description) drop_translations_of("description", usual);
  return given.items.empty() || to_json(given) == to_json(titles_in(shipped)) ||
         to_json(given) == to_json(usual);
}

}  // namespace

Value shipped_words(const Catalog& catalog, const std::string& name) {
  const VariantFile* file = catalog.find_variant(name);
  if (file == nullptr || file->name != name || file->group == "added") return {};
  try {
    Problems ignored;
    const Value settings = parse_toml(read_text(file->path, 1, ""), nullptr, ignored);
    Value words = titles_in(settings);
    words.set("description", settings["description"].text);
    return words;
  } catch (const BadInput&) {
    return {};  // playing that file reports it
  }
}

void read_titles(Section& top, const Catalog& catalog, Setup& setup) {
  const Value given = titles_in(top.value(), [&](const std::string& key) {
    return top.read(host_param(key.c_str(), SIM_TYPE_TEXT)).value_or(Value()).text;
  });
  if (const Value& languages = top.value()["translations"];
      !languages.is(Value::Type::table) || languages.items.empty())
    if (top.find("translations") != nullptr && !languages.is(Value::Type::table))
      top.error("translations", "must be a table for each language, such as [translations.pt]");

  const Value shipped = shipped_words(catalog, setup.name);
  if (!shipped.is(Value::Type::null) && adds_nothing(given, shipped, !setup.description.empty()))
    setup.shipped_words = shipped;
  else
    setup.own_words = given;
}

Value titles_of(const Setup& setup) {
  Value titles =
      setup.shipped_words.is(Value::Type::null) ? setup.own_words : titles_in(setup.shipped_words);
  if (setup.description.empty()) drop_translations_of("description", titles);
  return titles;
}

void drop_translations_of(const char* key, Value& table) {
  Value* languages = table.find("translations");
  if (languages == nullptr || !languages->is(Value::Type::table)) return;
  for (Value& texts : languages->items) texts.erase(key);
  std::erase_if(languages->items, [](const Value& texts) {
    return texts.is(Value::Type::table) && texts.items.empty();
  });
  if (languages->items.empty()) table.erase("translations");
}

}  // namespace sim
