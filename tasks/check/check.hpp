// A conformance check: something that must hold in every position of every setup.
#pragma once

#include <span>
#include <stdexcept>
#include <string>

#include "round/setup.hpp"

namespace sim::conformance {

struct Flaw : std::runtime_error {
  using std::runtime_error::runtime_error;
};
// The component does not offer what the check is about.
struct NotOffered : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline void expect(bool condition, const char* otherwise) {
  if (!condition) throw Flaw(otherwise);
}

// A strategy under test is the first player of `setup`.
struct Probe {
  const Setup& setup;
  const Position& position;
  std::span<const Move> moves;  // that led there
};

struct Check {
  const char* name;
  void (*run)(const Probe& probe);
};

void check_contest(const Probe& probe);

std::span<const Check> rule_checks();
std::span<const Check> strategy_checks();
std::span<const Check> format_checks();

}  // namespace sim::conformance
