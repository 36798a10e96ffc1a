// A list of players as people have it: pasted lines, a gradebook, or the answers to a form. No
// guess is certain, so each can be overruled, and a front end shows what was read.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sheets/names.hpp"

namespace sim {

struct ListChoices {
  std::vector<std::string> columns;  // that make up a name: headings, or numbers from 1
  std::vector<int> skipped;          // lines to leave out
  std::vector<int> kept;             // lines to take although they look like no player
};

struct ClassList {
  enum class Fate : std::uint8_t {
    player,
    heading,  // of the columns
    filler,   // a title, a total or the like
    repeat,   // it has the name and the email or ID of an earlier row
    skipped,
    twin,   // it has the name of an earlier row, and may be somebody else
    faulty  // no player can have its name
  };
  struct Row {
    int line;
    std::vector<std::string> cells;
    std::string text;  // as it is written
    std::string name{};
    Fate fate = Fate::player;
    std::string problem{};  // of a twin or a faulty row
  };

  std::vector<Row> rows;              // without the empty ones
  std::vector<std::string> headings;  // one for each column, which may be empty
  std::vector<std::size_t> columns;   // that make up a name, in order
  std::vector<std::size_t> doubtful;  // others that look like a part of one

  // Throws BadInput for a text that is no list at all, or for a column that it lacks.
  ClassList(std::string_view text, const ListChoices& choices);

  // Throws BadInput with every twin and faulty row, or if there is no player.
  NameList names(const std::string& file) const;
  // What was left out, in sentences that name the options of the terminal.
  std::vector<std::string> remarks() const;
};

// The names, after a warning for each remark.
NameList read_names(std::string_view text, const std::string& file,
                    const ListChoices& choices = {});

}  // namespace sim
