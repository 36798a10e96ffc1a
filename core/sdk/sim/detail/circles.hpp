// The names under which release 1.1 had what is in seat_orders.hpp.
#pragma once

#include "seat_orders.hpp"

namespace sim::detail {

using Circle = SeatOrder;
inline std::vector<Circle> balanced_circles(int seats) { return balanced_seat_orders(seats); }

}  // namespace sim::detail
