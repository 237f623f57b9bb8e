#include <gtest/gtest.h>

#include "output/figure/chart.hpp"
#include "output/figure/drawing.hpp"

namespace showwork {
namespace {

using Edges = std::vector<NodePair>;

/// Pairs of edges that cross, and nodes that lie on an edge or on each other.
int blemishes(const Spots& at, const Edges& edges) {
  const auto side = [&](const NodePair& edge, std::size_t u) {
    return cross(at[edge.second] - at[edge.first], at[u] - at[edge.first]);
  };
  int count = 0;
  for (const NodePair& a : edges) {
    for (const NodePair& b : edges) {
      if (side(a, b.first) * side(a, b.second) < 0 && side(b, a.first) * side(b, a.second) < 0) {
        ++count;
      }
    }
    for (std::size_t u = 0; u < at.size(); ++u) {
      const bool is_end = u == a.first || u == a.second;
      if (!is_end && side(a, u) == 0 && dot(at[a.first] - at[u], at[a.second] - at[u]) <= 0) {
        ++count;
      }
    }
  }
  return count;
}

TEST(GraphLayout, UntanglesPlaneGraphs) {
  Edges tree;
  Edges ring;
  Edges ladder;
  for (std::size_t u = 1; u < 15; ++u) tree.emplace_back((u - 1) / 2, u);
  for (std::size_t u = 0; u < 9; ++u) ring.emplace_back(u, (u + 4) % 9);
  for (std::size_t u = 0; u < 10; ++u) {
    if (u % 2 == 0) ladder.emplace_back(u, u + 1);
    if (u >= 2) ladder.emplace_back(u - 2, u);
  }
  EXPECT_EQ(blemishes(lay_out_graph(15, tree), tree), 0);
  EXPECT_EQ(blemishes(lay_out_graph(9, ring), ring), 0);
  EXPECT_EQ(blemishes(lay_out_graph(10, ladder), ladder), 0);
}

TEST(GraphLayout, KeepsLooseNodesApart) {
  const Spots places = lay_out_graph(6, Edges{{0, 0}, {1, 2}, {2, 1}});
  for (std::size_t u = 0; u < places.size(); ++u) {
    for (std::size_t v = 0; v < u; ++v) EXPECT_GE(size_of(places[u] - places[v]), 3);
  }
  EXPECT_TRUE(lay_out_graph(0, {}).empty());
}

TEST(EdgeCourses, BowOnlyWhenTheyMust) {
  const Spots places{{0, 0}, {100, 0}, {200, 0}};
  const std::vector<Spots> courses = edge_courses(places, std::vector{9.0, 9.0, 9.0},
                                                  Edges{{0, 1}, {0, 2}, {1, 2}, {2, 1}, {0, 0}});
  const auto middle = [&](std::size_t edge) { return courses[edge][courses[edge].size() / 2]; };
  EXPECT_EQ(courses[0].size(), 2U);
  for (const Spot& place : courses[1]) EXPECT_GT(size_of(place - places[1]), 14);
  EXPECT_GT(size_of(middle(2) - middle(3)), 14);
  EXPECT_EQ(courses[3].front(), places[2]);
  EXPECT_LT(middle(4).x, -20);
}

}  // namespace
}  // namespace showwork
