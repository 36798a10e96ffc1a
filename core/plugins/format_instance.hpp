// A created format, with the host's answers where it leaves a function out. abi.h has the meanings.
#pragma once

#include <span>

#include "plugins/instance.hpp"
#include "plugins/suspect.hpp"

namespace sim {

class FormatInstance : public Instance {
 public:
  explicit FormatInstance(Recipe recipe) : Instance(std::move(recipe)) {}

  std::uint64_t rounds() const { return call(table().rounds); }
  bool ends_early() const { return table().ends_early != nullptr && call(table().ends_early) != 0; }
  sim_seating seat(std::uint64_t round, std::uint64_t seed) const {
    sim_seating seating{};
    call(table().seat, round, seed, &seating);
    return seating;
  }
  double score(const sim_result& result, std::uint32_t seat) const {
    return call(table().score, &result, seat);
  }

  bool count(const sim_result& result, std::span<const double> points) {
    return table().count != nullptr && call(table().count, &result, points.data()) != 0;
  }
  bool has_standings() const { return table().standings != nullptr; }
  // Returns the verdict, which may be empty.
  std::string standings(std::span<const double> points, std::span<std::uint32_t> places) {
    const Suspect suspect(part().label);  // until its text has been read
    const char* verdict =
        has_standings() ? call(table().standings, points.data(), places.data()) : nullptr;
    return verdict != nullptr ? verdict : "";
  }

 private:
  const sim_format_api& table() const { return api<sim_format_api>(); }

  template <class Result, class... Parameters>
  Result call(Result (*function)(Parameters...), auto... arguments) const {
    const Suspect suspect(part().label);
    return function(self(), arguments...);
  }
};

}  // namespace sim
