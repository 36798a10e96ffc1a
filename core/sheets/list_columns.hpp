// Which columns of a class list hold the names.
#pragma once

#include "sheets/class_list.hpp"

namespace sim {

// The rows that may be players.
using ListBody = std::vector<const ClassList::Row*>;

// The cell, or an empty text past the end of the row.
const std::string& cell_at(const ClassList::Row& row, std::size_t column);

// In the order in which they make up a name. By the `headings` where those tell, or else by what
// the cells look like.
std::vector<std::size_t> name_columns(const std::vector<std::string>& headings,
                                      const ListBody& body);
// The others whose cells may be names, under a heading that says nothing or repeats one that is
// read.
std::vector<std::size_t> doubtful_columns(const std::vector<std::string>& headings,
                                          const ListBody& body,
                                          const std::vector<std::size_t>& read);
// By a heading, or a number from 1. Throws BadInput.
std::size_t column_called(const std::string& wanted, const std::vector<std::string>& headings);

}  // namespace sim
