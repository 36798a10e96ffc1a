// The part of report/csv.hpp that a library does. libcsv is not built for the browser, so the
// worker lends Papa Parse.
#include <algorithm>
#include <cstdlib>
#include <memory>

#include "base/text.hpp"
#include "sheets/csv.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

// Each row is {cells, lines, open}. These return JSON or text from malloc().
// clang-format off
EM_JS(char*, rows_by_papa, (const char* bytes, std::size_t size, char separator), {
  const text = new TextDecoder("utf-8", {ignoreBOM: true}).decode(HEAPU8.subarray(bytes, bytes + size));
  const newline = String.fromCharCode(10);
  const rows = [];
  let start = 0;
  Papa.parse(text, {delimiter: String.fromCharCode(separator), newline, step({data, errors, meta}) {
    const lines = text.slice(start, meta.cursor - 1).split(newline).length;
    rows.push({cells: data, lines, open: errors.some(({code}) => code == "MissingQuotes")});
    start = meta.cursor;
  }});
  return allocateUTF8(JSON.stringify(rows));
});
EM_JS(char*, quoted_by_papa, (const char* text), {
  return allocateUTF8(Papa.unparse([[UTF8ToString(text)]], {quotes: true}));
});
// clang-format on

namespace sim {

using FromBrowser = std::unique_ptr<char, void (*)(void*)>;

void read_csv(std::string_view text, char separator,
              const std::function<bool(const CsvRow&)>& take) {
  const Value rows =
      parse_json(FromBrowser(rows_by_papa(text.data(), text.size(), separator), std::free).get());
  int line = 1;
  for (const Value& each : rows.items) {
    if (text.empty()) return;
    CsvRow row{{}, line, {}, each["open"].integer != 0};
    std::size_t end = 0;
    for (int left = static_cast<int>(each["lines"].integer); left > 0; --left, ++line)
      end = std::min(text.find('\n', end), text.size() - 1) + 1;
    row.text = text.substr(0, end);
    text.remove_prefix(end);
    for (const Value& cell : each["cells"].items) row.add(cell.text);
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    if (!take(row)) return;
  }
}

std::string quoted_cell(const std::string& text) {
  return FromBrowser(quoted_by_papa(text.c_str()), std::free).get();
}

}  // namespace sim
#endif
