#include "matching.hpp"

#include <lemon/full_graph.h>
#include <lemon/matching.h>

namespace swiss {

std::vector<int> cheapest_pairing(int count, const std::function<Cost(int, int)>& cost) {
  using Graph = lemon::FullGraph;
  const Graph graph(count);
  Graph::EdgeMap<Cost> weights(graph);
  for (int b = 1; b < count; ++b)
    for (int a = 0; a < b; ++a) weights[graph.edge(graph(a), graph(b))] = -cost(a, b);
  lemon::MaxWeightedPerfectMatching<Graph, Graph::EdgeMap<Cost>> matching(graph, weights);
  matching.run();
  std::vector<int> partners(count);
  for (int item = 0; item < count; ++item)
    partners[item] = Graph::index(matching.mate(graph(item)));
  return partners;
}

}  // namespace swiss
