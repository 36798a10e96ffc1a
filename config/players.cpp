#include "config/players.hpp"

#include <map>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/catalog.hpp"
#include "view/colours.hpp"

namespace sim {

void tell_apart(std::vector<Player>& players, bool exact) {
  const auto key = [&](const std::string& name) { return exact ? name : caseless(name); };
  std::set<std::string> wanted;
  std::vector<std::string> colours;
  for (const Player& player : players) {
    wanted.insert(key(player.name));
    colours.push_back(player.colour);
  }
  make_distinct(colours);
  std::set<std::string> taken;
  std::map<std::string, int> repeats;
  for (std::size_t i = 0; i < players.size(); ++i) {
    Player& player = players[i];
    if (player.colour.empty()) player.colour = colours[i];
    const std::string name = player.name;
    if (taken.insert(key(name)).second) continue;
    int& repeat = repeats[key(name)];
    while (!wanted.insert(key(player.name)).second) player.name = cat(name, '#', ++repeat + 1);
  }
}

Value people_called(const std::vector<std::string>& names) {
  Value people = Value::list();
  for (const std::string& name : names)
    people.items.push_back(Value::table({{"plugin", defaults::first_player}, {"name", name}}));
  return people;
}

}  // namespace sim
