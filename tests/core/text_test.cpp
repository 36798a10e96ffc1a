#include "base/text.hpp"

#include "base/unicode.hpp"
#include "round/notation.hpp"
#include "support/catch.hpp"
#include "view/colours.hpp"

namespace sim::test {

TEST_CASE("a line can be typed in several ways", "[core]") {
  for (const char* text : {"1-2", "2-1", "1 2", "1,2", "12", " 1 - 2 ", "1, 2"})
    CHECK(line_name(parse_line(text, 9)) == "1-2");
  CHECK(line_name(parse_line("32-31", 32)) == "31-32");
  CHECK_THROWS_WITH(parse_line("12", 10), contains("ambiguous"));
  for (const char* text :
       {"", "1", "1-1", "0-1", "1-7", "1-2-3", "a-b", "-1-2", "123", "1-99999999999999999999"})
    CHECK_THROWS(parse_line(text, 6));
}

TEST_CASE("users' text cannot drive a terminal", "[core]") {
  CHECK(printable("Zoë\x1B[2J\xFF\u009B") == "Zoë\\u001B[2J\\xFF\\u009B");
  CHECK(quote(std::string(500, 'x')).size() == 85);
}

TEST_CASE("names compare without case, spacing or the form of accents", "[core]") {
  CHECK(caseless(" JOÃO \u00A0Łukasz ") == "joão łukasz");
  CHECK(caseless("Joa\u0303o") == "joão");
  CHECK(caseless("ДИМА") == "дима");
  CHECK(caseless("Ｂｏ") == "bo");
  CHECK(decode_text("Jo\xE3o \x93x\x94\r\n") == "João “x”\n");
  CHECK(display_width("e\u0301日本") == 5);
}

TEST_CASE("of two who want one colour, the later takes a free one", "[core]") {
  std::vector<std::string> colours{"red", "red", "blue", ""};
  make_distinct(colours);
  CHECK(join(colours, " ") == "red green blue orange");
}

}  // namespace sim::test
