// The components that are known by name.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <sim/abi.h>

namespace sim {

enum class Kind : std::uint8_t { rule, format, strategy };
inline constexpr std::array kinds{Kind::rule, Kind::format, Kind::strategy};
const char* name_of(Kind kind);
// The keys of a component's table that are the host's, and so cannot be its parameters.
std::vector<std::string> host_keys(Kind kind);

// A sim_component that has been found sound.
struct Part {
  const sim_component* abi;
  Kind kind;
  std::string name;
  std::string source;  // its library's path
  std::string label;   // "the rule 'x'"
  std::span<const sim_param* const> params;
  std::shared_ptr<void> library;  // keeps the code loaded
  bool person = false;            // a strategy whose moves the front end asks for

  const sim_param* param(std::string_view key) const;
};

// The sound components of a plugin. Throws BadInput if the plugin as a whole is unusable, and
// adds a line to `problems` for each component that is.
std::vector<Part> parts_of(const sim_plugin* plugin, const std::string& source,
                           const std::shared_ptr<void>& library,
                           std::vector<std::string>& problems);

class Registry {
 public:
  // Throws BadInput if the kind and name are taken.
  void add(Part part);
  // Names are compared folded.
  const Part* find(Kind kind, std::string_view name) const;
  std::vector<std::string> names(Kind kind) const;
  const std::deque<Part>& all() const { return parts_; }

 private:
  std::deque<Part> parts_;
};

}  // namespace sim
