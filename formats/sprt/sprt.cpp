// A generalised sequential probability ratio test on pairs of rounds. The seat can decide a round,
// so only a pair, with each player once in each seat, is a fair sample.
#include <array>
#include <cmath>
#include <cstdio>

#include <sim/format.hpp>

#include "translations.hpp"

struct Sprt : sim::Series {
  static constexpr sim::Info info{
      .name = "sprt",
      .summary = "Plays until the first of two players is shown to be stronger, or not.",
      .seats = {2, 2},
      .handles = sim::wider_rules,
      .translations = translations};
  double elo0 = 0;
  double elo1 = 20;
  double alpha = 0.05;
  double beta = 0.05;

  Sprt() { rounds = 1'000'000; }

  static void declare(auto& params) {
    Series::declare(params);
    params.add("elo0", &Sprt::elo0, "The first player's lead if it is not stronger.", -1000, 1000);
    params.add("elo1", &Sprt::elo1, "Its lead if it is stronger.", -1000, 1000);
    params.add("alpha", &Sprt::alpha, "The chance of saying stronger when the lead is elo0.", 1e-6,
               0.4);
    params.add("beta", &Sprt::beta, "The chance of saying not stronger when the lead is elo1.",
               1e-6, 0.4);
  }

  void prepare(sim::Context& context) override {
    Series::prepare(context);
    if (context.players() != 2) return context.refuse(nullptr, "it compares exactly 2 players");
    if (!rotates_seats())
      context.refuse("first", "must be \"rotate\", because the test counts pairs of rounds",
                     "In this match the players must take turns to start");
    if (elo1 <= elo0) context.refuse("elo1", "must be greater than elo0");
    names_ = {context.player_name(0), context.player_name(1)};
  }

  std::uint64_t length() const override { return rounds; }
  sim::Seating seat(std::uint64_t round, std::uint64_t seed) const override {
    return arrange({{0, 1}, 0, 0}, round, seed);
  }
  bool ends_early() const override { return true; }

  bool count(const sim::Result& result, const double* /*points*/) override {
    const int seat = result.players[0] == 0 ? 0 : 1;
    half_points_ += 1 + static_cast<int>(outcome_of(result, seat));
    if (seat == 0) return false;
    ++pairs_[half_points_];
    half_points_ = 0;
    ratio_ = log_likelihood(elo1) - log_likelihood(elo0);
    return ratio_ <= lower() || ratio_ >= upper();
  }

  std::string standings(const double* /*points*/, std::uint32_t* /*places*/) override {
    std::array<char, 128> figures{};
    std::snprintf(figures.data(), figures.size(),
                  " (SPRT of %g against %g Elo: LLR %.2f, bounds %.2f and %.2f).", elo1, elo0,
                  ratio_, lower(), upper());
    if (ratio_ >= upper())
      return "Stronger: " + names_[0] + " is stronger than " + names_[1] + figures.data();
    if (ratio_ <= lower())
      return "Not stronger: " + names_[0] + " is not stronger than " + names_[1] + figures.data();
    return std::string("Undecided: it takes more rounds") + figures.data();
  }

  sim::Gauge gauge() const { return {"llr", "Log-likelihood ratio", ratio_, lower(), upper()}; }

 private:
  double lower() const { return std::log(beta / (1 - alpha)); }
  double upper() const { return std::log((1 - beta) / alpha); }

  // Of the likeliest distribution of pair scores whose mean is that of a lead of `elo`, up to a
  // constant. Its chances are the observed shares over 1 + tilt * (score - mean), for the tilt that
  // maximises the concave sum below. This stays sound when every pair scores alike.
  double log_likelihood(double elo) const {
    const double mean = 1 / (1 + std::pow(10, -elo / 400));
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    for (int step = 0; step < 40; ++step) {
      const double tilt = (low + high) / 2;
      double slope = 0;
      for (int i = 0; i < 5; ++i)
        slope += pairs_[i] * (i / 4.0 - mean) / (1 + tilt * (i / 4.0 - mean));
      (slope > 0 ? low : high) = tilt;
    }
    double sum = 0;
    for (int i = 0; i < 5; ++i) sum += pairs_[i] * std::log1p((low + high) / 2 * (i / 4.0 - mean));
    return -sum;
  }

  std::array<std::string, 2> names_;
  std::array<double, 5> pairs_{};  // by the first player's half points
  int half_points_ = 0;
  double ratio_ = 0;
};

SIM_PLUGIN(Sprt)
