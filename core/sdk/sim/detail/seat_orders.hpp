// Orders round a table in which, taken together, everyone follows every other equally often.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "../abi.h"

namespace sim::detail {

using SeatOrder = std::array<std::uint8_t, SIM_MAX_SEATS>;

// Walecki's construction. One player stays put, and the others, numbered modulo their count, sit in
// the zigzag r, r + 1, r - 1, r + 2, ... Its steps take every size, so over all r each two players
// are neighbours twice. With an odd number of seats that is once in each direction; with an even
// number, each order is also taken backwards. The first order is 0, 1, 2, ...
inline std::vector<SeatOrder> balanced_seat_orders(int seats) {
  const int others = seats - 1;
  const auto zigzag = [&](int step) { return step % 2 != 0 ? (step + 1) / 2 : others - step / 2; };
  SeatOrder name{};
  for (int step = 0; step < others; ++step) name[zigzag(step) % others] = 1 + step;
  std::vector<SeatOrder> orders;
  for (int start = 0; start < others; ++start) {
    SeatOrder order{};
    SeatOrder backwards{};
    for (int step = 0; step < others; ++step)
      order.at(1 + step) = backwards.at(others - step) = name[(start + zigzag(step)) % others];
    orders.push_back(order);
    if (seats % 2 == 0) orders.push_back(backwards);
  }
  return orders;
}

}  // namespace sim::detail
