// The calls about games that are not being played.
#include "base/encoding.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "bridge/calls.hpp"
#include "bridge/offerings.hpp"
#include "bridge/problems.hpp"
#include "bridge/sample.hpp"
#include "bridge/setups.hpp"
#include "bridge/view.hpp"
#include "config/describe.hpp"

namespace sim {
namespace {

// A file's bytes arrive as the characters U+0000 to U+00FF.
std::string text_in(std::string_view characters) {
  std::string bytes;
  while (!characters.empty()) bytes += static_cast<char>(take_code(characters));
  auto [text, odd_line] = decode_text(bytes);
  if (odd_line > 0)
    log(Level::warning, cat("line ", odd_line,
                            " is not UTF-8, and is read as Windows-1252; if letters come out "
                            "wrong, save the file as UTF-8"));
  return std::move(text);
}

}  // namespace

Value calls::setup_list(PageSession& session, const Value& /*request*/) {
  return offerings(session.catalog);
}

Value calls::setup_decode(PageSession& /*session*/, const Value& request) {
  return text_in(request["bytes"].text);
}

Value calls::setup_toml(PageSession& /*session*/, const Value& request) {
  return toml_of(request["settings"]);
}

Value calls::setup_layout(PageSession& /*session*/, const Value& request) {
  return layout_of(request["board"]);
}

Value calls::setup_check(PageSession& session, const Value& request) {
  Problems problems;
  Value game = view_of(chosen_setup(request["setup"], session.catalog, problems));
  game.set("warnings", view_of(problems.mild_problems()));
  return game;
}

Value calls::setup_sample(PageSession& session, const Value& request) {
  const Value* setup = request.find("setup");
  return sample_of(setup != nullptr ? chosen_setup(*setup, session.catalog)
                                    : people_setup(request["game"], session.catalog));
}

}  // namespace sim
