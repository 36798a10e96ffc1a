// What the words of a class list usually mean, in English, Portuguese, Spanish, French and German.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sim {

enum class Heading : std::uint8_t {
  other,
  identity,  // an email address or a number that no two people share
  person,    // "Student"
  name,      // a whole name, or either part if another column has the other
  first_name,
  last_name
};

// A cell that stands `alone` in its row could as well be a name, and so is judged more strictly.
Heading heading_of(const std::string& cell, bool alone);
// Whether each of its words is one that headings of names have.
bool is_plain_heading(const std::string& cell);

// "Total: 27", "Points Possible", a code fence or a rule of dashes.
bool is_filler(const std::string& cell);
// "Class 7B", "# Chess club" or "Monday:".
bool is_title(const std::string& cell);

// The length of the "1. ", "- " or "• " that `name` starts with.
std::size_t bullet_length(std::string_view name);
bool has_letter(std::string_view text);
bool has_digit(std::string_view text);

}  // namespace sim
