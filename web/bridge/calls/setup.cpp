// The calls about games that are not being played.
#include "base/encoding.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "bridge/calls.hpp"
#include "bridge/setups.hpp"
#include "bridge/view.hpp"
#include "config/describe.hpp"

namespace sim {
namespace {

Setup checked_setup(PageSession& session, const Value& request) {
  Setup setup = chosen_setup(request["setup"], session.catalog);
  for (const std::string& warning : setup.warnings) log(Level::warning, warning);
  return setup;
}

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
  return view_of(checked_setup(session, request));
}

}  // namespace sim
