// A created format, with the host's answers where it leaves a function out. abi.h has the meanings.
#pragma once

#include <span>

#include "plugins/instance.hpp"
#include "plugins/suspect.hpp"

namespace sim {

class FormatInstance : public Instance {
 public:
  explicit FormatInstance(Recipe recipe)
      : Instance(std::move(recipe)),
        stages_(extension<sim_stages_api>(SIM_EXTENSION_STAGES)),
        gauge_(extension<sim_gauge_api>(SIM_EXTENSION_GAUGE)) {}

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

  bool has_stages() const {
    return stages_.pair != nullptr && stages_.seat != nullptr && stages_.flags != nullptr;
  }
  bool seats_by_results() const {
    return has_stages() && (call(stages_.flags) & SIM_STAGES_FIXED) == 0;
  }
  bool has_bracket() const {
    return has_stages() && (call(stages_.flags) & SIM_STAGES_BRACKET) != 0;
  }
  bool eliminates() const {
    return has_stages() &&
           (call(stages_.flags) & (SIM_STAGES_BRACKET | SIM_STAGES_ELIMINATION)) != 0;
  }
  // As a Swiss does: everybody plays on, and the points decide who meets whom.
  bool pairs_by_points() const { return seats_by_results() && !eliminates(); }
  std::uint32_t planned_stages() const {
    return stages_.planned != nullptr ? call(stages_.planned) : 0;
  }
  // `tables` has room for one a player.
  std::int32_t pair(const sim_event& event, sim_table* tables) const {
    const Suspect suspect(part().label, Suspect::Span::slow);  // a large field takes seconds
    return stages_.pair(self(), &event, tables);
  }
  sim_seating seat(const sim_table& table, std::uint64_t round, std::uint64_t seed) const {
    sim_seating seating{};
    call(stages_.seat, &table, round, seed, &seating);
    return seating;
  }
  void rank(const sim_event& event, std::span<std::uint32_t> places) const {
    if (stages_.rank != nullptr) call(stages_.rank, &event, places.data());
  }
  std::string usual_tiebreaks() const {
    const char* names = stages_.tiebreaks != nullptr ? call(stages_.tiebreaks) : nullptr;
    return names != nullptr ? names : "";
  }

  bool has_gauge() const { return gauge_.read != nullptr; }
  sim_gauge gauge() const {
    sim_gauge gauge{"", "", 0, 0, 0};
    call(gauge_.read, &gauge);
    return gauge;
  }

 private:
  const sim_format_api& table() const { return api<sim_format_api>(); }

  template <class Result, class... Parameters>
  Result call(Result (*function)(Parameters...), auto... arguments) const {
    const Suspect suspect(part().label);
    return function(self(), arguments...);
  }

  sim_stages_api stages_;
  sim_gauge_api gauge_;
};

}  // namespace sim
