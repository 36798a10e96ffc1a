#include "config/players.hpp"

#include <map>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "view/colours.hpp"

namespace sim {
namespace {

constexpr int max_name_width = 64;
constexpr std::size_t max_name_bytes = 256;

// "safe#2" is "safe". A name that fits must still fit once it has been given such a mark.
std::string without_repeat_mark(const std::string& name) {
  const std::size_t mark = name.find_last_not_of("0123456789");
  return mark != std::string::npos && name[mark] == '#' && name.size() - mark <= 5
             ? name.substr(0, mark)
             : name;
}

}  // namespace

bool is_player_name(const std::string& name) {
  const std::string own = without_repeat_mark(name);
  return own.size() <= max_name_bytes && printable(own) == own &&
         display_width(own) <= max_name_width;
}

void tell_apart(std::vector<Player>& players) {
  std::set<std::string> wanted;
  std::vector<std::string> colours;
  for (const Player& player : players) {
    wanted.insert(caseless(player.name));
    colours.push_back(player.colour);
  }
  make_distinct(colours);
  std::set<std::string> taken;
  std::map<std::string, int> repeats;
  for (std::size_t i = 0; i < players.size(); ++i) {
    Player& player = players[i];
    if (player.colour.empty()) player.colour = colours[i];
    const std::string name = player.name;
    if (taken.insert(caseless(name)).second) continue;
    int& repeat = repeats[caseless(name)];
    while (!wanted.insert(caseless(player.name)).second) player.name = cat(name, '#', ++repeat + 1);
  }
}

}  // namespace sim
