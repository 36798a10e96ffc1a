// Players' colours, as every front end shows them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sim {

struct NamedColour {
  const char* name;
  std::uint32_t rgb;
};

// In the order in which they are given out. Each can be seen on white and on black.
inline constexpr std::array<NamedColour, 12> palette{{{"blue", 0x2F74E0},
                                                      {"red", 0xE0403A},
                                                      {"green", 0x1E9E5A},
                                                      {"orange", 0xE08600},
                                                      {"purple", 0x9558D6},
                                                      {"cyan", 0x0FA3B5},
                                                      {"pink", 0xE060A8},
                                                      {"brown", 0x9A6A3E},
                                                      {"yellow", 0xC4A800},
                                                      {"magenta", 0xC92FC9},
                                                      {"teal", 0x12857A},
                                                      {"black", 0x5E6470}}};

// For a name from the palette or "#rrggbb", in lower case.
std::optional<std::uint32_t> rgb_of(std::string_view colour);
// "#rrggbb", for a colour that rgb_of() knows.
std::string hex_of(std::string_view colour);
// Keeps each colour's first use, and gives empty and repeated entries a free one.
void make_distinct(std::vector<std::string>& colours);

}  // namespace sim
