#include "sheets/names.hpp"

#include "base/problems.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "match/standings.hpp"
#include "round/player.hpp"
#include "sheets/csv.hpp"
#include "sheets/sheet_layout.hpp"
#include "sheets/sheet_result.hpp"

namespace sim {
namespace {

struct NameColumns {
  std::vector<std::size_t> parts{0};
  std::vector<std::string> header;  // empty in a plain list
  char separator = ',';
  int line = 0;
};

std::vector<std::size_t> name_columns(const std::vector<std::string>& cells) {
  const auto column_of = [&](std::initializer_list<std::string_view> words) {
    for (std::size_t column = 0; column < cells.size(); ++column)
      if (among(bare_word(cells[column]), words)) return column;
    return SheetLayout::none;
  };
  const std::size_t first = column_of({"firstname", "givenname", "forename", "primeironome"});
  const std::size_t last = column_of({"lastname", "surname", "familyname", "sobrenome"});
  const std::size_t whole =
      column_of({"name", "names", "fullname", "studentname", "playername", "nome", "nomecompleto"});
  if (first != SheetLayout::none && last != SheetLayout::none) return {first, last};
  if (whole != SheetLayout::none && last != SheetLayout::none) return {whole, last};
  for (const std::size_t column :
       {whole, first,
        column_of({"student", "students", "player", "players", "pupil", "aluno", "jogador"})})
    if (column != SheetLayout::none) return {column};
  return {};
}

// In a plain list "Reis, Ada" is one name, but more cells than that are columns.
std::string plain_name(const CsvRow& row) {
  const std::string line(trim(row.text.substr(0, row.text.find_last_not_of(",;\t\n ") + 1)));
  const bool is_prose =
      row.cells.size() == 2 && !row.cells[0].empty() && line.find(", ") != std::string::npos;
  if ((row.cells.size() > 1 && !is_prose) ||
      (!line.starts_with('"') && line.find_first_of(";\t") != std::string::npos))
    throw BadInput(
        "this line has several columns; write one name a line, or head the names' column with "
        "Name");
  return line.starts_with('"') || line.starts_with('\'') ? row.cell(0) : line;
}

}  // namespace

std::optional<std::uint32_t> NameList::find(const std::string& name) const {
  const auto found = index_.find(caseless(name));
  return found != index_.end() ? std::optional(found->second) : std::nullopt;
}

std::uint32_t NameList::add(const std::string& name) {
  if (const auto known = find(name)) return *known;
  if (!is_player_name(name)) throw BadInput(cat("the name ", quote(name), ' ', player_name_rule));
  if (names_.size() == max_players)
    throw BadInput(cat("there are more than ", max_players, " players"));
  names_.push_back(name);
  return index_[caseless(name)] = static_cast<std::uint32_t>(names_.size() - 1);
}

std::uint32_t NameList::require(const std::string& name) const {
  if (const auto known = find(name)) return *known;
  constexpr std::size_t longest = 256;
  throw BadInput(cat(quote(name), " is not on the list of names; did you mean ",
                     quote(nearest(name.substr(0, longest), names_)), '?'));
}

NameList read_names(std::string_view text, const std::string& file) {
  if (text.starts_with("PK\3\4"))
    throw BadInput(printable(file) + ": is a workbook; save its sheet as CSV");
  NameColumns columns;
  find_header_row(text, [&](const CsvRow& row, char separator) {
    const std::vector<std::size_t> parts = name_columns(row.cells);
    if (!parts.empty()) columns = {parts, row.cells, separator, row.line};
    return !parts.empty();
  });
  // A single column has no separator to show, and a comma in it is part of a name.
  const bool is_plain =
      columns.header.empty() || (columns.header.size() == 1 && columns.separator == ',' &&
                                 text.find(",\n") == std::string_view::npos);

  NameList names;
  Problems problems;
  const auto source = std::make_shared<Source>(Source{file, ""});
  read_csv(text, columns.separator, [&](const CsvRow& row) {
    if (row.line <= columns.line || row.cells.empty() || row.cells == columns.header) return true;
    try {
      if (row.open_quote || (is_plain && trim(row.text).find('\n') != std::string_view::npos))
        throw BadInput("a quote opens here and is not closed");
      std::vector<std::string> parts;
      parts.reserve(columns.parts.size());
      for (const std::size_t column : columns.parts) parts.push_back(row.cell(column));
      const std::string name = is_plain ? plain_name(row) : std::string(trim(join(parts, " ")));
      if (name.empty()) return true;
      if (is_blank(name))
        throw BadInput(quote(name) + " means no player on a sheet, so it cannot be a name");
      if (names.find(name))
        throw BadInput(quote(name) + " is listed twice; give different players different names");
      names.add(name);
    } catch (const BadInput& error) {
      problems.error({source, row.line, 1}, error.what());
    }
    return true;
  });
  problems.raise();
  if (names.all().empty()) throw BadInput(printable(file) + ": has no names");
  return names;
}

}  // namespace sim
