#include "config/titles.hpp"

#include "base/text.hpp"
#include "config/describe.hpp"
#include "support/catch.hpp"
#include "support/setups.hpp"

namespace sim::test {
namespace {

constexpr const char* bilingual = R"(title = "Mine"
description = "Do not."
[translations.pt]
title = "Meu"
description = "Não."
)";

Setup read_back(const Value& settings) {
  Problems problems;
  return make_setup(settings, Purpose::read, catalog(), problems);
}

std::vector<Problem> problems_in(const std::string& text) {
  try {
    from_toml(text);
  } catch (const BadSettings& error) {
    return error.problems;
  }
  return {};
}

}  // namespace

TEST_CASE("every shipped game has plain words of its own, in both languages", "[config]") {
  std::vector<std::string> seen;
  for (const VariantFile& file : catalog().variants) {
    const Value words = shipped_words(catalog(), file.name);
    for (const Value* language : {&words, &words["translations"]["pt"]})
      for (const char* key : {"title", "description"}) {
        const std::string& text = (*language)[key].text;
        INFO(file.name << ": " << text);
        CHECK(!text.empty());
        CHECK(fold(text).find("seat") == std::string::npos);
        CHECK(std::count(seen.begin(), seen.end(), text) == 0);
        seen.push_back(text);
      }
  }
}

TEST_CASE("a shipped game's record leaves its title out, and gets it back by name", "[config]") {
  for (const Setup& setup : {variant("snake"), variant("snake", {"board.dots=8"}),
                             from_toml(toml_of(variant("snake", {"board.dots=8"})))}) {
    const Value settings = settings_of(setup);
    CHECK(settings.find("title") == nullptr);
    CHECK(settings.find("translations") == nullptr);
    CHECK(titles_of(read_back(settings))["translations"]["pt"]["title"].text == "Cobra");
  }
}

TEST_CASE("another game's title and translations go into its record and its file", "[config]") {
  const Setup setup = from_toml(bilingual);
  const std::string titles =
      R"({"title": "Mine", "translations": {"pt": {"title": "Meu", "description": "Não."}}})";
  CHECK(to_json(titles_of(read_back(settings_of(setup)))) == titles);
  CHECK(to_json(titles_of(from_toml(toml_of(setup)))) == titles);
  CHECK(to_json(titles_of(from_toml(toml_of(settings_of(setup))))) == titles);
}

TEST_CASE("a title goes with its name, and a translation with its text", "[config]") {
  const Value heir = titles_of(from_toml("extends = 'snake'"));
  CHECK(heir.find("title") == nullptr);
  CHECK(heir["translations"]["pt"].find("title") == nullptr);
  CHECK(heir["translations"]["pt"]["description"].text.starts_with("Cada linha"));
  CHECK(settings_of(from_toml("extends = 'snake'\n[board]\ndots = 8")).find("translations") ==
        nullptr);
  CHECK(titles_of(from_toml("extends = 'snake'\ndescription = 'Mine'")).items.empty());
  CHECK(to_json(titles_of(from_toml("name = 'snake'\ndescription = 'Mine'"))) ==
        R"({"title": "Snake", "translations": {"pt": {"title": "Cobra"}}})");
}

TEST_CASE("a mistake in a translation is named", "[config]") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[translations.pt]\ntitel = 'x'", "translations.pt.titel: unknown key; did you mean"},
      {"[translations.pt]\ntitle = 3", "translations.pt.title: must be text"},
      {"[translations]\npt = 'x'", "translations.pt: must be a table"},
      {"translations = 'pt'", "translations: must be a table for each language"}};
  for (const auto& [text, message] : cases) {
    const std::vector<Problem> problems = problems_in(text);
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].message.substr(0, message.size()) == message);
  }
}

TEST_CASE("what a form can get wrong has its key and plain words", "[config]") {
  const std::string custom = "[rule]\nplugin = 'custom'\n";
  const std::vector<std::array<std::string, 3>> cases{
      {"board.dots = 40", "board.dots", "wholeNumber"},
      {"board.seats = 3", "board.seats", "playerCount"},
      {"board.missing = ['1-7']", "board.missing", "noSuchLine"},
      {"board = { dots = 3, missing = ['1-2', '1-3', '2-3'] }", "board.missing", "noLines"},
      {"board = { dots = 5, opening = ['1-6'] }", "board.opening", "opening"},
      {"board.dots = 3\nrule.pattern = 'k4'", "rule.pattern", "figureTooLarge"},
      {custom + "goals = [{}, { pattern = [] }]", "rule.goals.2.pattern", "noFigure"},
      {custom + "goals = [{ seats = [] }]", "rule.goals.1.seats", "nobody"},
      {custom + "goals = [{ seats = [3] }]", "rule.goals.1.seats", "noSuchPlayer"},
      {custom + "teams = [[1, 2]]", "rule.teams", "oneTeam"},
      {custom + "lives = [1, 2, 3]", "rule.lives", "oneEach"},
      {custom + "lives = [1, 0]", "rule.lives", "wholeNumber"},
      {"match.points.places = ['a']", "match.points.places", "numbers"}};
  for (const auto& [text, key, kind] : cases) {
    INFO(text);
    const std::vector<Problem> problems = problems_in(text);
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].key == key);
    CHECK(problems[0].plain["problem"].text == kind);
  }
  for (const char* text : {"match = { rounds = 2, first_to = 3 }", "match.first = 'teams'"})
    CHECK(!problems_in(text).at(0).plain["wordings"]["pt"].text.empty());
}

}  // namespace sim::test
