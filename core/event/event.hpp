// A tournament that goes on over hours or weeks. It is stored data, changed by the named operations
// of pairing.hpp, results.hpp, attendance.hpp and phases.hpp. Each of those takes effect whole or
// throws, and can be undone.
#pragma once

#include <functional>
#include <optional>

#include "event/data.hpp"
#include "event/notes.hpp"
#include "round/setup.hpp"

namespace sim::events {

// Checks the settings of a variant whose players have only names. It must load no library, and
// throws BadInput. Only loose sheets can have no setup.
using SetupFor = std::function<std::optional<Setup>(const Value& settings)>;

struct Event {
  static constexpr std::size_t max_undo = 1000;

  Data data;
  SetupFor setup_for;
  Value history = Value::list();  // each change: what it was, and the patch that takes it back

  const std::string& name(PlayerId player) const { return data.players[player].name; }
  Value names(std::span<const PlayerId> players) const;
  // In any letter case.
  std::optional<PlayerId> find(const std::string& name) const;
  // The same, but a part of a name, or one without its accents, will do where it fits just one
  // player. Throws Refusal.
  PlayerId require(const std::string& name) const;

  // Of a phase, for these players. Stand-ins are added if they are too few for a table.
  std::optional<Setup> setup_of(std::uint32_t phase, std::span<const PlayerId> players) const;
  // Of the current phase: for its game, and for the kind of its format.
  Setup setup() const;

  // Runs `work`, which changes the data. `what` completes "Took back ...".
  Notes change(const Note& what, const std::function<void(Notes&)>& work);
  // What undo() would take back.
  std::optional<Note> last_change() const;
  Note undo();
};

}  // namespace sim::events
