#include "facts/english.hpp"

#include <cctype>

#include "base/text.hpp"

namespace sim {
namespace {

// In one pass, so that braces in a name are never taken for a blank.
std::string with_blanks(const std::string& wording,
                        const std::function<std::string(const std::string& blank)>& fill) {
  std::string text;
  for (std::size_t at = 0;;) {
    const std::size_t open = wording.find('{', at);
    const std::size_t close = wording.find('}', open);
    if (close == std::string::npos) return text + wording.substr(at);
    text += wording.substr(at, open - at) + fill(wording.substr(open + 1, close - open - 1));
    at = close + 1;
  }
}

std::string word_of(const Value& word) {
  if (word.is(Value::Type::integer)) return cat(word.integer);
  if (word.is(Value::Type::table)) return filled_in(english_for(word["kind"].text), word["words"]);
  std::vector<std::string> items;
  items.reserve(word.items.size());
  for (const Value& item : word.items) items.push_back(item.text);
  return word.text + listed(items, "and");
}

Value names_of(const std::vector<int>& seats, const Namer& name_of) {
  if (seats.empty()) return english_for("anyPlayer");
  Value names = Value::list();
  for (const int seat : seats)
    names.items.emplace_back(name_of ? name_of(seat) : english_for(cat("ordinal.", seat + 1)));
  return names;
}

const std::string& wording_of(const Fact& fact) {
  return fact.kind.empty() ? fact.wordings["en"].text : english_for(fact.kind);
}

}  // namespace

const std::string& english_for(const std::string& kind) {
  static const Value english = parse_json(
#include "english.json.inc"
  );
  return english[kind].text;
}

std::vector<std::string> blanks_in(const std::string& wording) {
  std::vector<std::string> names;
  with_blanks(wording, [&](const std::string& blank) {
    return names.emplace_back(blank.substr(0, blank.find(':')));
  });
  return names;
}

std::string filled_in(const std::string& wording, const Value& words) {
  return with_blanks(wording, [&](const std::string& blank) {
    const std::size_t colon = blank.find(':');
    const Value* word = words.find(blank.substr(0, colon));
    if (word == nullptr) return cat('{', blank, '}');
    if (colon == std::string::npos) return word_of(*word);
    const bool one = word->is(Value::Type::integer) ? word->integer == 1 : word->items.size() <= 1;
    const std::string forms = blank.substr(colon + 1);
    return one ? forms.substr(0, forms.find('|')) : forms.substr(forms.find('|') + 1);
  });
}

std::string phrase_of(const Fact& fact, const Namer& name_of) {
  Value words = fact.words;
  words.set("name", names_of(fact.seats, name_of));
  words.set("other", names_of(fact.others, name_of));
  return filled_in(wording_of(fact), words);
}

std::string in_english(const std::vector<Fact>& facts, const Namer& name_of) {
  std::vector<std::string> sentences;
  for (const Fact& fact : facts) {
    std::string& sentence = sentences.emplace_back(phrase_of(fact, name_of));
    const std::string& wording = wording_of(fact);
    const bool starts_as_typed =
        wording.starts_with("{move}") ||
        (name_of && (wording.starts_with("{name}") || wording.starts_with("{other}")));
    if (!starts_as_typed && !sentence.empty())
      sentence[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence[0])));
    if (!sentence.ends_with('.') && !sentence.ends_with('!') && !sentence.ends_with('?'))
      sentence += '.';
  }
  return join(sentences, " ");
}

}  // namespace sim
