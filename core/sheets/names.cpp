#include "sheets/names.hpp"

#include "base/error.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "match/standings.hpp"
#include "round/player.hpp"

namespace sim {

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

void NameList::add_former(const std::string& name, std::optional<std::uint32_t> player) {
  std::uint32_t& known =
      former_.try_emplace(caseless(name), player.value_or(left_out)).first->second;
  if (player && known != *player) known = known == left_out ? *player : several;
}

std::uint32_t NameList::admit(const std::string& name) {
  const auto former = former_.find(caseless(name));
  if (find(name) || former == former_.end() || former->second == several) return require(name);
  if (former->second != left_out) return former->second;
  log(Level::warning,
      quote(name) +
          " looks like no player on the list of names, but has results, and so counts as one");
  return add(name);
}

}  // namespace sim
