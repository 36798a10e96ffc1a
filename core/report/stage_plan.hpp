// One stage of an event for those who play it: in words, as a page, and as data.
#pragma once

#include <string>
#include <vector>

#include "event/event.hpp"
#include "match/standings.hpp"

namespace sim {

struct StagePlan {
  struct Table {
    std::uint32_t desk = 0;                        // the number that it was first given
    std::string group;                             // empty unless the phase has several
    std::vector<std::vector<std::string>> rounds;  // each with the names by seat
    std::string against;                           // those after the first, or the other teams
    std::string starts;                            // the first, with its partners
    std::string result;                            // empty while there is none
  };

  std::string title;
  std::string heading;  // "Stage 3 of 5"
  std::uint32_t phase;  // from 1
  std::size_t stage;
  std::vector<Table> tables;
  std::vector<std::string> byes;
  std::vector<std::string> notes;  // sentences, such as who is at no table

  StagePlan(const events::Event& event, std::size_t index);

  bool has_groups() const { return !tables.empty() && !tables[0].group.empty(); }
  // Whether a table has been dissolved, so that numbers and desks differ.
  bool is_renumbered() const;
  Value describe() const;
  // To project and to print, with a slip for each round. `so_far` may be null.
  std::string html(const Setup& setup, const Standings* so_far, const std::string& rules) const;
};

}  // namespace sim
