// Which columns of a sheet of results hold what.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sim {

struct SheetLayout {
  static constexpr std::size_t none = SIZE_MAX;

  std::vector<std::string> header;
  std::vector<std::size_t> players;   // in seat order
  std::vector<std::size_t> doubtful;  // headed like a player's, but not read as one
  std::size_t winner = none;
  std::size_t stage = none;
  std::size_t round = none;  // which may be the stage under another name
  std::string repeated;      // a heading that means the same as an earlier one
  char separator = ',';
  int line = 0;
};

std::optional<SheetLayout> find_header(std::string_view text);

// "Player #1 (first)" becomes "player1".
std::string bare_heading(const std::string& heading);
bool among(std::string_view word, std::initializer_list<std::string_view> words);

}  // namespace sim
