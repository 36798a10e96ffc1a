#include "view/sentences.hpp"

#include "base/text.hpp"

namespace sim {

std::string in_english(const std::vector<Fact>& facts,
                       const std::function<std::string(int)>& name_of) {
  static const Value english = parse_json(
#include "english.json.inc"
  );
  std::vector<std::string> sentences;
  for (const Fact& fact : facts) {
    std::vector<std::string> names(fact.seats.size());
    std::transform(fact.seats.begin(), fact.seats.end(), names.begin(), name_of);
    // In one pass, so that braces in a name are never taken for a blank.
    std::string sentence;
    for (const std::string& piece : split(english[fact.kind].text, "{}")) {
      const Value* word = fact.words.find(piece);
      sentence += piece == "name" ? listed(names, "and") : word != nullptr ? word->text : piece;
    }
    sentences.push_back(sentence + '.');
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
