// An event on paper, worked out from its sheet as `sim pair` and `sim report` do.
#pragma once

#include "config/catalog.hpp"
#include "report/gather.hpp"

namespace sim {

class Classroom {
 public:
  // `event` has the game, the match's keys, the seed, the names and the rows. Throws BadInput.
  Classroom(const Value& event, Catalog& catalog);

  Value standings();
  // The rows of the next stage; none once the event is over.
  Value pair();
  // The sheet, the names and the standings, as CSV.
  Value files();
  // The names and rows of these sheets, in place of the event's rows.
  Value open(const Value& sheets);

 private:
  std::string sheet() const;
  Report report(const std::vector<std::string>& files, bool to_pair);

  const Value& event_;
  Catalog& catalog_;
  NameList names_;
};

}  // namespace sim
