#include "view/sentences.hpp"

#include "base/text.hpp"

namespace sim {

// In one pass, so that braces in a name are never taken for a blank.
std::string filled_in(const std::string& wording, const Value& words) {
  std::string sentence;
  for (const std::string& piece : split(wording, "{}")) {
    const Value* word = words.find(piece);
    std::vector<std::string> items;
    for (const Value& item : word != nullptr ? word->items : std::vector<Value>())
      items.push_back(item.text);
    sentence += word == nullptr                  ? piece
                : word->is(Value::Type::integer) ? cat(word->integer)
                                                 : word->text + listed(items, "and");
  }
  return sentence;
}

std::string in_english(const std::vector<Fact>& facts,
                       const std::function<std::string(int)>& name_of) {
  static const Value english = parse_json(
#include "english.json.inc"
  );
  std::vector<std::string> sentences;
  for (const Fact& fact : facts) {
    std::vector<std::string> names(fact.seats.size());
    std::transform(fact.seats.begin(), fact.seats.end(), names.begin(), name_of);
    Value words = fact.words;
    words.set("name", Value::list(names));
    sentences.push_back(filled_in(english[fact.kind].text, words) + '.');
  }
  return join(sentences, " ");
}

std::string standing_of(const Scene& scene) {
  if (scene.status.over()) return ending_of(scene);
  std::vector<Fact> facts = reasons_of(scene);
  facts.push_back({"turnOf", {scene.status.mover}});
  return in_english(facts, [&](int seat) { return scene.seats[seat].name; });
}

std::string ending_of(const Scene& scene) {
  std::vector<Fact> facts = reasons_of(scene);
  if (scene.status.over()) facts.push_back(result_of(scene));
  return in_english(facts, [&](int seat) { return scene.seats[seat].name; });
}

}  // namespace sim
