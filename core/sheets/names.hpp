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

 private:
  std::vector<std::string> names_;
  std::unordered_map<std::string, std::uint32_t> index_;
};

// A name on each line, or a sheet with a column of names, or of first and last names. Throws
// BadInput.
NameList read_names(std::string_view text, const std::string& file);

}  // namespace sim
