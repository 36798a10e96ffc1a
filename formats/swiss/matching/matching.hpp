#pragma once

#include <functional>
#include <vector>

namespace swiss {

__extension__ using Cost = __int128;

// For each of an even `count` of items, its partner in the pairing whose costs add up to least.
// `cost` is asked once for each a < b, and its answers must lie within 2^112.
std::vector<int> cheapest_pairing(int count, const std::function<Cost(int a, int b)>& cost);

}  // namespace swiss
