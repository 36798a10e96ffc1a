#include "sheets/class_list.hpp"

#include <algorithm>
#include <map>

#include "base/log.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "match/standings.hpp"
#include "round/player.hpp"
#include "sheets/csv.hpp"
#include "sheets/list_columns.hpp"
#include "sheets/list_words.hpp"

namespace sim {
namespace {

using ListRow = ClassList::Row;
using Fate = ClassList::Fate;
constexpr std::size_t max_list_rows = 3 * max_players;
constexpr std::size_t max_list_columns = 200;

// The one that most rows have. A comma comes last, since a name may have one.
char separator_of(std::string_view text) {
  char best = ',';
  int most = 0;
  for (const char separator : {'\t', ';', '|', ','}) {
    int rows = 0;
    int parted = 0;
    read_csv(text, separator, [&](const CsvRow& row) {
      parted +=
          row.cells.size() > 1 || (!row.cells.empty() &&
                                   row.text.find(cat(separator, '\n')) != std::string_view::npos)
              ? 1
              : 0;
      return ++rows < 200;
    });
    if (parted > most) best = separator, most = parted;
  }
  return best;
}

std::vector<ListRow> rows_of(std::string_view text, char separator) {
  if (text.starts_with("PK\3\4"))
    throw BadValue("is a workbook; save its sheet as CSV", plainly("workbook"));
  std::vector<ListRow> rows;
  read_csv(text, separator, [&](const CsvRow& row) {
    if (row.cells.empty()) return true;
    ListRow& added = rows.emplace_back(
        ListRow{row.line,
                {},
                std::string(trim(row.text.substr(0, row.text.find_last_not_of(",;\t\n ") + 1)))});
    for (std::size_t column = 0; column < std::min(row.cells.size(), max_list_columns); ++column)
      added.cells.push_back(row.cell(column));
    if (row.open_quote || (row.cells.size() == 1 && added.text.find('\n') != std::string::npos))
      added.fate = Fate::faulty, added.problem = "a quote opens here and is not closed";
    return rows.size() <= max_list_rows;
  });
  if (rows.size() > max_list_rows)
    throw BadValue(cat("there are more than ", max_players, " players"),
                   plainly("manyNames", {{"count", max_players}}));
  if (rows.size() == 1 && rows[0].cells.size() > 2 && rows[0].fate == Fate::player &&
      std::none_of(rows[0].cells.begin(), rows[0].cells.end(), [](const std::string& cell) {
        return heading_of(cell, true) != Heading::other;
      })) {  // all on one line
    const ListRow all = std::exchange(rows, {})[0];
    for (const std::string& cell : all.cells)
      rows.push_back({static_cast<int>(rows.size()) + 1, {cell}, cell});
  }
  return rows;
}

const std::string& first_cell(const ListRow& row) {
  const auto found = std::find_if(row.cells.begin(), row.cells.end(),
                                  [](const std::string& cell) { return !cell.empty(); });
  return cell_at(row, found - row.cells.begin());
}

bool heads_names(const ListRow& row) {
  return !is_filler(row.text) &&
         std::any_of(row.cells.begin(), row.cells.end(), [&](const std::string& cell) {
           return heading_of(cell, row.cells.size() == 1) > Heading::identity;
         });
}

// Words stand above a column of numbers or addresses.
bool heads_figures(const std::vector<ListRow>& rows) {
  const auto is_figure = [](const std::string& cell) {
    return has_digit(cell) || cell.find('@') != std::string::npos;
  };
  for (std::size_t column = 0;
       rows.size() > 2 && rows[0].cells.size() > 1 && column < rows[0].cells.size(); ++column)
    if (!rows[0].cells[column].empty() && !is_figure(rows[0].cells[column]) &&
        std::all_of(rows.begin() + 1, rows.end(),
                    [&](const ListRow& row) { return is_figure(cell_at(row, column)); }))
      return true;
  return false;
}

// A title such as "List of pupils" may stand above the real header. Returns the number of rows if
// there is none.
std::size_t header_of(const std::vector<ListRow>& rows, const std::vector<std::string>& wanted) {
  constexpr std::size_t max_title_rows = 50;
  for (const std::string& heading : wanted)
    for (std::size_t index = 0;
         has_letter(heading) && index < std::min(rows.size(), max_title_rows + 1); ++index)
      for (const std::string& cell : rows[index].cells)
        if (caseless(cell) == caseless(heading)) return index;
  for (const bool has_columns : {true, false})
    for (std::size_t index = 0; index < std::min(rows.size(), max_title_rows + 1); ++index)
      if ((rows[index].cells.size() > 1) == has_columns && heads_names(rows[index]) &&
          (has_columns || index == 0 || 2 * index + 1 < rows.size()))
        return index;
  return heads_figures(rows) ? 0 : rows.size();
}

// In a plain list, "Reis, Ada" is one name.
void join_prose(std::span<ListRow> rows) {
  const auto is_prose = [](const ListRow& row) {
    return row.cells.size() == 1 ||
           (!row.cells[0].empty() && row.text.find(", ") != std::string::npos &&
            row.text.find('"') == std::string::npos && row.cells.size() == 2);
  };
  if (!std::all_of(rows.begin(), rows.end(), is_prose)) return;
  for (ListRow& row : rows)
    if (row.cells.size() > 1) row.cells = {row.text};
}

// Unless the rows that pass `test` are the majority, and so must be names.
void leave_out_few(std::span<ListRow> rows, auto test) {
  if (2 * std::count_if(rows.begin(), rows.end(), test) > std::ssize(rows)) return;
  for (ListRow& row : rows)
    if (row.fate == Fate::player && test(row)) row.fate = Fate::filler;
}

void strip_bullets(std::span<ListRow> rows) {
  const auto is_player = [](const ListRow& row) { return row.fate == Fate::player; };
  const auto has_bullet = [&](const ListRow& row) {
    return is_player(row) && bullet_length(row.name) > 0;
  };
  if (2 * std::count_if(rows.begin(), rows.end(), has_bullet) <
      std::count_if(rows.begin(), rows.end(), is_player)) {
    for (ListRow& row : rows)  // where they are few, a bare number may be a part of a name
      if (const std::string bullet = row.name.substr(0, bullet_length(row.name));
          bullet.find_first_not_of("0123456789 ") != std::string::npos)
        row.name.erase(0, bullet.size());
    return;
  }
  // What stands above the first bullet introduces the list.
  for (ListRow& row : rows.first(std::find_if(rows.begin(), rows.end(), has_bullet) - rows.begin()))
    if (is_player(row)) row.fate = Fate::filler;
  for (ListRow& row : rows) row.name = trim(row.name.substr(bullet_length(row.name)));
}

void leave_out_fillers(std::span<ListRow> rows, const std::vector<std::string>& header) {
  for (ListRow& row : rows)
    if (row.fate == Fate::player && (row.name.empty() || is_filler(row.name) ||
                                     is_filler(first_cell(row)) || row.cells == header))
      row.fate = Fate::filler;
  strip_bullets(rows);
  leave_out_few(rows, [](const ListRow& row) { return is_title(row.name) || is_title(row.text); });
  leave_out_few(rows,
                [](const ListRow& row) { return !has_letter(row.name) && !is_blank(row.name); });
  leave_out_few(rows,
                [](const ListRow& row) { return heading_of(row.name, true) > Heading::identity; });
  const auto has_number = [](const ListRow& row) {
    return row.fate == Fate::player && has_digit(row.name);
  };
  if (header.empty() && rows.size() > 2 && has_number(rows[0]) &&
      std::none_of(rows.begin() + 1, rows.end(), has_number) &&
      (rows[0].name.find(' ') != std::string::npos || has_digit(rows[0].name.substr(0, 1))))
    rows[0].fate = Fate::filler;
}

bool is_same_person(const ListRow& a, const ListRow& b, const std::vector<std::string>& headings) {
  for (std::size_t column = 0; column < a.cells.size(); ++column) {
    const std::string& cell = a.cells[column];
    const bool identifies = heading_of(headings[column], false) == Heading::identity ||
                            cell.find('@') != std::string::npos;
    if (identifies && !cell.empty() && cell != a.name &&
        caseless(cell) == caseless(cell_at(b, column)))
      return true;
  }
  return false;
}

void check_players(std::vector<ListRow>& rows, const std::vector<std::string>& headings) {
  std::map<std::string, const ListRow*> seen;
  for (ListRow& row : rows) {
    if (row.fate != Fate::player) continue;
    const auto [first, is_new] = seen.emplace(caseless(row.name), &row);
    if (is_blank(row.name) || !is_player_name(row.name)) {
      row.fate = Fate::faulty;
      row.problem = is_blank(row.name)
                        ? quote(row.name) + " means no player on a sheet, so it cannot be a name"
                        : cat("the name ", quote(row.name), ' ', player_name_rule);
    } else if (!is_new && is_same_person(row, *first->second, headings)) {
      row.fate = Fate::repeat;
    } else if (!is_new) {
      row.fate = Fate::twin;
      row.problem =
          cat(quote(row.name), " is listed twice, first in line ", first->second->line,
              ". If they are two people, give them different names; if they are one, add --skip ",
              row.line);
    }
  }
}

}  // namespace

ClassList::ClassList(std::string_view text, const ListChoices& choices) {
  const char separator = separator_of(text);
  rows = rows_of(text, separator);
  const std::size_t header = header_of(rows, choices.columns);
  const bool has_header = header < rows.size();
  const std::span below = std::span(rows).subspan(has_header ? header + 1 : 0);
  for (std::size_t index = 0; has_header && index <= header; ++index)
    rows[index].fate = index == header ? Fate::heading : Fate::filler;
  const bool heads_columns = has_header && rows[header].cells.size() > 1;
  if (!heads_columns && separator == ',') join_prose(below);

  ListBody body;
  std::size_t width = 1;
  for (const Row& row : below) {
    if (!is_filler(first_cell(row))) body.push_back(&row);
    width = std::max(width, row.cells.size());
  }
  if (heads_columns || (has_header && width == 1)) headings = rows[header].cells;
  headings.resize(std::max(width, headings.size()));
  for (const std::string& wanted : choices.columns)
    columns.push_back(column_called(wanted, headings));
  if (columns.empty()) {
    columns = name_columns(headings, body);
    doubtful = doubtful_columns(headings, body, columns);
  }

  for (Row& row : rows) {
    std::vector<std::string> parts;
    for (const std::size_t column : columns)
      if (!cell_at(row, column).empty()) parts.push_back(cell_at(row, column));
    row.name = join(parts, " ");
    if (const std::size_t address =
            row.name.find(" <");  // "Ada Reis <ada@...>", from a mail program
        row.name.ends_with('>') && row.name.find('@', address) != std::string::npos)
      row.name.erase(address);
  }
  leave_out_fillers(below, has_header ? rows[header].cells : std::vector<std::string>());
  for (Row& row : rows) {
    if (std::count(choices.kept.begin(), choices.kept.end(), row.line) > 0 &&
        row.fate != Fate::faulty)
      row.fate = Fate::player;
    if (std::count(choices.skipped.begin(), choices.skipped.end(), row.line) > 0)
      row.fate = Fate::skipped;
  }
  check_players(rows, headings);
}

NameList ClassList::names(const std::string& file) const {
  NameList list;
  Problems problems;
  const auto source = std::make_shared<Source>(Source{file, ""});
  for (const Row& row : rows) {
    try {
      if (row.fate == Fate::twin || row.fate == Fate::faulty) throw BadInput(row.problem);
      const std::optional player =
          row.fate == Fate::player ? std::optional(list.add(row.name)) : std::nullopt;
      if (row.fate == Fate::skipped || row.fate == Fate::repeat) continue;
      constexpr std::size_t most_cells = 12;
      list.add_former(row.text, player);
      list.add_former(row.name, player);
      for (std::size_t column = 0; column < std::min(row.cells.size(), most_cells); ++column) {
        list.add_former(row.cells[column], player);
        if (heading_of(headings.size() > column ? headings[column] : "", false) ==
            Heading::last_name)
          list.add_former(cat(cell_at(row, columns[0]), ' ', row.cells[column]), player);
      }
    } catch (const BadInput& error) {
      problems.error({source, row.line, 1}, error.what());
    }
  }
  problems.raise();
  if (list.all().empty()) throw BadInput(printable(file) + ": has no names");
  return list;
}

std::vector<std::string> ClassList::remarks() const {
  std::vector<std::string> lines;
  for (const Row& row : rows) {
    if (row.fate == Fate::filler)
      lines.push_back(cat("line ", row.line, ", ",
                          quote(has_letter(row.name) ? row.name : row.text), ", is left out",
                          row.name.empty() ? ", as it has no name"
                                           : cat("; if it is a player, add --keep ", row.line)));
    if (row.fate == Fate::repeat)
      lines.push_back(cat(quote(row.name), " is listed again in line ", row.line,
                          " with the same email or ID, and counts once"));
  }
  for (const std::size_t column : doubtful) {
    if (!headings[column].empty() && headings[column] == headings[columns[0]]) {
      lines.push_back(cat("column ", column + 1, ", ", quote(headings[column]),
                          ", is not read; if it is a second list, move it below the first"));
      continue;
    }
    std::string options;
    for (const std::size_t read : columns) options += cat(" --column ", read + 1);
    lines.push_back(cat("column ", column + 1,
                        headings[column].empty() ? "" : cat(", ", quote(headings[column]), ','),
                        " is not read; if it is a part of the names, add", options, " --column ",
                        column + 1));
  }
  return lines;
}

NameList read_names(std::string_view text, const std::string& file, const ListChoices& choices) {
  std::optional<ClassList> list;
  try {
    list.emplace(text, choices);
  } catch (const BadInput& error) {
    throw BadInput(cat(printable(file), ": ", error.what()));
  }
  NameList names = list->names(file);
  for (const std::string& remark : list->remarks())
    log(Level::warning, cat(printable(file), ": ", remark));
  return names;
}

}  // namespace sim
