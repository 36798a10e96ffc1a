// How a figure has gone, in memory that does not grow with the steps.
#pragma once

#include <cstdint>
#include <vector>

namespace sim {

struct Course {
  std::vector<double> samples;  // after each multiple of `stride` steps
  std::uint64_t stride = 1;

  // For each step in turn, from 1. When it is full, every other sample goes.
  void note(std::uint64_t step, double value) {
    constexpr std::size_t max_samples = 512;
    if ((step & (stride - 1)) != 0) return;
    samples.push_back(value);
    if (samples.size() < max_samples) return;
    stride *= 2;
    for (std::size_t i = 0; i < max_samples / 2; ++i) samples[i] = samples[2 * i + 1];
    samples.resize(max_samples / 2);
  }
};

}  // namespace sim
