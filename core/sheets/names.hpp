// The list of an event's players.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace sim {

// Names in order, which are found in any letter case.
class NameList {
 public:
  const std::vector<std::string>& all() const { return names_; }
  std::optional<std::uint32_t> find(const std::string& name) const;
  // These throw BadInput: for a name that no player may have or one too many, and for one that is
  // not there, with the nearest that is.
  std::uint32_t add(const std::string& name);
  std::uint32_t require(const std::string& name) const;

  // An earlier release may have read a row of the list as another name, or a heading as a player,
  // and its sheets must still match. `player` is nothing for a row that is now left out.
  void add_former(const std::string& name, std::optional<std::uint32_t> player);
  // As require(), but a former name will do too, if just one row had it.
  std::uint32_t admit(const std::string& name);

 private:
  static constexpr std::uint32_t left_out = UINT32_MAX;
  static constexpr std::uint32_t several = UINT32_MAX - 1;

  std::vector<std::string> names_;
  std::unordered_map<std::string, std::uint32_t> index_;
  std::unordered_map<std::string, std::uint32_t> former_;
};

}  // namespace sim
