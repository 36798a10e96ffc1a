// Graphs as a file gives them: patterns, and boards. Each function throws BadInput.
#pragma once

#include <optional>
#include <string>

#include <sim/lines.hpp>

#include "base/value.hpp"

namespace sim {

inline constexpr const char* pattern_names =
    "triangle, square, pentagon, hexagon, diamond, bowtie, cN (a ring), pN (a path), kN, kA,B "
    "(k1,3 is a star)";

// In lower case and without spaces, as the functions here and named_board() take a name.
std::string graph_name(const std::string& typed);

// A pattern's lines, as in SIM_TYPE_PATTERN.
std::optional<std::uint32_t> named_pattern(const std::string& name);
std::uint32_t listed_pattern(const Value& list);
// "; did you mean 'square'?", or nothing.
std::string pattern_suggestion(const std::string& name, std::vector<std::string> more);

struct Graph {
  int dots = 0;
  MoveSet lines;
  std::string name;  // empty for graph6 and for a list
};
// How much of the start of `text` is a graph6 with its mark. Brackets are among its characters.
std::size_t graph6_length(std::string_view text);
// The value of board.graph.
Graph board_graph(const Value& given);

}  // namespace sim
