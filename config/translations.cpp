#include "config/translations.hpp"

namespace sim {

Value in_all_languages(const Part& part, const std::string& english) {
  static const Value of_the_sdk = parse_json(
#include "translations.json.inc"
  );
  Value texts = part.in_all(english);
  for (const Value& language : of_the_sdk.items)
    if (const Value* text = language.find(english);
        text != nullptr && texts.find(language.key) == nullptr)
      texts.set(language.key, text->text);
  return texts;
}

Fact translated(const Part& part, Fact fact) {
  if (fact.kind.empty()) fact.wordings = in_all_languages(part, fact.wordings["en"].text);
  return fact;
}

}  // namespace sim
