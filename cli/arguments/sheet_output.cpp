#include "cli/arguments/sheet_output.hpp"

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/terminal/output.hpp"
#include "sheets/csv.hpp"

namespace sim {

Option& SheetOutput::declare(Options& options, const char* name, const char* help) {
  Option& file = options.text(name, "OUT", path, help);
  options.text("--separator", "MARK", separator,
               "Between a sheet's cells: ',' (default), ';' or tab");
  return file;
}

void SheetOutput::check(bool json) const {
  if (separator != "," && separator != ";" && separator != "\t" && separator != "tab")
    throw BadInput(cat("--separator: must be ',', ';' or tab, not ", quote(separator)));
  if (json && takes_standard_output())
    throw BadInput("--json: cannot share standard output with a sheet; name a file in place of -");
}

void SheetOutput::write(const std::vector<std::vector<Value>>& rows) const {
  if (!path) return;
  const std::string text = csv_of(rows, separator == "tab" ? '\t' : separator[0]);
  if (takes_standard_output())
    print(text);
  else
    write_text(*path, text);
}

}  // namespace sim
