// How a command gives out a stage: in words or JSON, as a sheet to fill in, and as a page.
#pragma once

#include "cli/arguments/sheet_output.hpp"
#include "event/event.hpp"
#include "match/standings.hpp"

namespace sim {

struct StageOutput {
  SheetOutput sheet;
  std::optional<std::string> html;
  bool json = false;

  void declare(Options& options);
  // Throws BadInput, before any work is done.
  void check() const { sheet.check(json); }
  // The current stage, in the files that were asked for. `so_far` are the standings of loose
  // sheets.
  void write(const events::Event& event, const Standings* so_far = nullptr) const;
  std::string text_of(const events::Event& event) const;
  // Prints that text, and then the notes where they cannot disturb a program.
  void show(const std::string& text, const events::Notes& notes) const;
};

}  // namespace sim
