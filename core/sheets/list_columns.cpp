#include "sheets/list_columns.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "sheets/list_words.hpp"

namespace sim {
namespace {

using Columns = std::vector<std::size_t>;

bool holds_for_most(const ListBody& body, auto test) {
  return 2 * std::count_if(body.begin(), body.end(),
                           [&](const ClassList::Row* row) { return test(*row); }) >
         std::ssize(body);
}

bool is_wordy(const std::string& cell) {
  return display_width(cell) > 1 && has_letter(cell) && !has_digit(cell) &&
         cell.find('@') == std::string::npos;
}

// Words without digits, which are not the same few in every row as a class or a gender would be.
bool looks_like_names(const ListBody& body, std::size_t column) {
  std::set<std::string> distinct;
  for (const ClassList::Row* row : body) distinct.insert(cell_at(*row, column));
  return (body.size() < 3 || 2 * distinct.size() >= body.size()) &&
         holds_for_most(body,
                        [&](const ClassList::Row& row) { return is_wordy(cell_at(row, column)); });
}

bool repeats_in(const ListBody& body, std::size_t part, std::size_t whole) {
  return holds_for_most(body, [&](const ClassList::Row& row) {
    const auto spaced = [&](std::size_t column) {
      return cat(' ', replaced(caseless(cell_at(row, column)), ",", " "), ' ');
    };
    return spaced(whole).find(spaced(part)) != std::string::npos;
  });
}

Columns headed_columns(const std::vector<std::string>& headings, const ListBody& body) {
  const auto all = [&](Heading kind) {
    Columns found;
    for (std::size_t column = 0; column < headings.size(); ++column)
      if (heading_of(headings[column], false) == kind) found.push_back(column);
    // An unknown word may say that it is somebody else's name.
    const auto is_odd = [&](std::size_t column) { return !is_plain_heading(headings[column]); };
    if (!std::all_of(found.begin(), found.end(), is_odd)) std::erase_if(found, is_odd);
    return found;
  };
  const Columns firsts = all(Heading::first_name);
  Columns lasts = all(Heading::last_name);
  Columns wholes = all(Heading::name);
  if (wholes.empty()) wholes = all(Heading::person);
  std::erase_if(wholes, [&](std::size_t column) {  // "Student" may head their numbers
    return wholes.size() + firsts.size() > 1 &&
           !holds_for_most(
               body, [&](const ClassList::Row& row) { return has_letter(cell_at(row, column)); });
  });
  if (!firsts.empty() && !lasts.empty()) {
    lasts.insert(lasts.begin(), firsts[0]);
    return lasts;
  }
  if (wholes.empty()) return firsts.empty() ? lasts : Columns{firsts[0]};
  // "Nom" beside "Prénom" is a surname, and "Nome" beside "Apelido" a first name.
  if (!firsts.empty() && !repeats_in(body, firsts[0], wholes[0])) return {firsts[0], wholes[0]};
  std::erase_if(lasts, [&](std::size_t column) { return repeats_in(body, column, wholes[0]); });
  lasts.insert(lasts.begin(), wholes[0]);
  return lasts;
}

}  // namespace

const std::string& cell_at(const ClassList::Row& row, std::size_t column) {
  static const std::string empty;
  return column < row.cells.size() ? row.cells[column] : empty;
}

Columns name_columns(const std::vector<std::string>& headings, const ListBody& body) {
  Columns columns = headed_columns(headings, body);
  if (!columns.empty()) return columns;
  for (std::size_t column = 0; column < headings.size(); ++column)
    if (looks_like_names(body, column)) columns.push_back(column);
  // One first name may fill a small list, beside a column of surnames.
  for (std::size_t column = 0; column < (columns.empty() ? headings.size() : columns[0]); ++column)
    if (holds_for_most(body, [&](const ClassList::Row& row) {
          const std::string& cell = cell_at(row, column);
          return has_letter(cell) && (columns.empty() || (!has_digit(cell) && cell.size() > 1 &&
                                                          cell.find('@') == std::string::npos));
        })) {
      columns.insert(columns.begin(), column);
      break;
    }
  return columns.empty() ? Columns{0} : columns;
}

Columns doubtful_columns(const std::vector<std::string>& headings, const ListBody& body,
                         const Columns& read) {
  Columns found;
  for (std::size_t column = 0; column < headings.size(); ++column) {
    const std::string& heading = headings[column];
    const bool has_words = std::any_of(body.begin(), body.end(), [&](const ClassList::Row* row) {
      return is_wordy(cell_at(*row, column));
    });
    const bool may_be_names =
        heading.empty() || heading == headings[read[0]]
            ? has_words
            : heading_of(heading, false) == Heading::other && looks_like_names(body, column);
    if (may_be_names && std::count(read.begin(), read.end(), column) == 0) found.push_back(column);
  }
  return found;
}

std::size_t column_called(const std::string& wanted, const std::vector<std::string>& headings) {
  std::vector<std::string> known;
  for (std::size_t column = 0; column < headings.size(); ++column) {
    if (!headings[column].empty() && caseless(headings[column]) == caseless(wanted)) return column;
    known.push_back(headings[column].empty() ? cat(column + 1)
                                             : cat(column + 1, " (", quote(headings[column]), ')'));
  }
  const std::vector<int> number = numbers_in(wanted, "#");
  if (number.empty() || number[0] < 1 || number[0] > std::ssize(headings))
    throw BadInput(cat("there is no column ", quote(wanted), "; choose ", listed(known)));
  return number[0] - 1;
}

}  // namespace sim
