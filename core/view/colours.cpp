#include "view/colours.hpp"

#include <algorithm>
#include <cstdio>

namespace sim {

std::optional<std::uint32_t> rgb_of(std::string_view colour) {
  for (const NamedColour& named : palette)
    if (colour == named.name) return named.rgb;
  if (colour.size() != 7 || colour[0] != '#' || colour.find_first_not_of("0123456789abcdef", 1) < 7)
    return std::nullopt;
  return std::stoul(std::string(colour.substr(1)), nullptr, 16);
}

std::string hex_of(std::string_view colour) {
  std::array<char, 16> text{};
  std::snprintf(text.data(), text.size(), "#%06x", rgb_of(colour).value_or(0));
  return text.data();
}

void make_distinct(std::vector<std::string>& colours) {
  for (auto colour = colours.begin(); colour != colours.end(); ++colour) {
    const auto same = [&](const std::string& other) { return rgb_of(other) == rgb_of(*colour); };
    if (!colour->empty() && std::none_of(colours.begin(), colour, same)) continue;
    const auto* free = std::find_if(palette.begin(), palette.end(), [&](const NamedColour& named) {
      return std::none_of(colours.begin(), colours.end(),
                          [&](const std::string& other) { return rgb_of(other) == named.rgb; });
    });
    *colour =
        (free != palette.end() ? *free : palette[(colour - colours.begin()) % palette.size()]).name;
  }
}

}  // namespace sim
