// Random small problems, against Boost.Graph for costs and the course's pseudocode for traces.

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <gtest/gtest.h>

#include "by_hand.hpp"
#include "kinds/search/astar_trace/kind.hpp"
#include "subject.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::astar_trace {
namespace {

std::vector<int> distances_to_goal(const Sample& sample) {
  boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property,
                        boost::property<boost::edge_weight_t, int>>
      reversed(sample.h.size());
  for (const Arc& arc : sample.arcs) add_edge(arc.to, arc.from, arc.weight, reversed);
  std::vector<int> distances(sample.h.size());
  dijkstra_shortest_paths(reversed, sample.goal, boost::distance_map(distances.data()));
  return distances;
}

Value cost_along(const Sample& sample, const Value& path) {
  if (path.is_none()) return {};
  int cost = 0;
  for (std::size_t i = 1; i < path.list().size(); ++i) {
    int cheapest = far;
    for (const Arc& arc : sample.arcs) {
      if (letter(arc.from) != path[i - 1].text() || letter(arc.to) != path[i].text()) continue;
      cheapest = std::min(cheapest, arc.weight);
    }
    cost += cheapest;
  }
  return cost;
}

TEST(AstarTrace, AgreesWithIndependentMethods) {
  Random random(8);
  int missed = 0;
  for (int round = 0; round < 1500; ++round) {
    const Sample sample(random);
    SCOPED_TRACE(sample.json);
    const testing::Solved result(kind(), sample.json);
    ASSERT_TRUE(result["trace"] == as_value(trace_by_hand(sample).rows));
    ASSERT_TRUE(result["cost"] == cost_along(sample, result["path"]));

    const std::vector<int> distances = distances_to_goal(sample);
    ASSERT_TRUE(result["shortest_cost"] == or_none(distances[sample.start]));
    const bool admissible = std::ranges::equal(sample.h, distances, std::less_equal());
    const bool consistent = std::ranges::all_of(sample.arcs, [&](const Arc& arc) {
      return sample.h[arc.from] <= arc.weight + sample.h[arc.to];
    });
    const bool shortest = result["cost"] == result["shortest_cost"];
    ASSERT_EQ(result["admissible"].truth(), admissible);
    ASSERT_EQ(result["consistent"].truth(), consistent);
    const auto warned = [&](const char* id) {
      return std::ranges::count(result.warnings(), id) == 1;
    };
    ASSERT_EQ(warned("inadmissible-heuristic"), !admissible);
    ASSERT_EQ(warned("inconsistent-heuristic"), !consistent);
    ASSERT_EQ(warned("not-shortest"), !shortest);
    missed += shortest ? 0 : 1;
  }
  EXPECT_GT(missed, 20);
}

}  // namespace
}  // namespace showwork::astar_trace
