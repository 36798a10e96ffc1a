// The next stage of an event on paper: as a sheet to fill in, as a page, and as data.
#pragma once

#include <string>
#include <vector>

#include "report/gather.hpp"

namespace sim {

struct StagePlan {
  struct Table {
    std::vector<std::vector<std::string>> rounds;  // each with the names by seat
    std::uint64_t played_before;                   // at a table that plays on
  };

  std::uint32_t stage = 0;  // from 1
  std::vector<Table> tables;
  std::vector<Table> byes;
  std::vector<std::string> absent;
  std::vector<std::string> resting;  // present, with neither a table nor a bye

  // From the format's `tables`. Throws BadInput if a sheet would be too long.
  StagePlan(const Report& report, const std::vector<sim_table>& next,
            std::span<const std::uint8_t> is_absent, std::uint64_t seed);

  // Who is at no table, in sentences.
  std::vector<std::string> notes() const;
  std::vector<std::vector<Value>> sheet() const;
  Value describe() const;
  std::string html(const Report& report, const std::string& rules) const;
};

}  // namespace sim
