// Random small problems, against Boost.Graph for costs and against the course's pseudocode,
// written here in plain integers, for the trace.

#include <limits>

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "kinds/search/astar_trace/kind.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::astar_trace {
namespace {

constexpr int far = std::numeric_limits<int>::max();

struct Arc {
  int from;
  int to;
  int weight;
};

std::string letter(int node) { return {static_cast<char>('a' + node)}; }

struct Sample {
  std::vector<Arc> arcs;
  std::vector<int> h;
  int start;
  int goal;
  std::string algorithm;
  bool reopen;
  std::string json;

  explicit Sample(Random& random) : h(random.between(2, 8)), reopen(random.one_in(2)) {
    const auto node = [&] { return static_cast<int>(random.below(h.size())); };
    start = node();
    goal = node();
    algorithm = std::array{"astar", "astar", "dijkstra", "best-first"}[random.below(4)];
    const bool directed = random.one_in(2);
    std::vector<std::string> edges(random.between(1, 16));
    for (std::string& edge : edges) {
      const Arc arc = arcs.emplace_back(Arc{node(), node(), random.between(0, 6)});
      if (!directed) arcs.push_back({arc.to, arc.from, arc.weight});
      edge = fmt::format(R"(["{}", "{}", {}])", letter(arc.from), letter(arc.to), arc.weight);
    }
    const int largest_h = random.between(0, 9);
    std::vector<std::string> names;
    std::vector<std::string> values;
    for (int u = 0; u < std::ssize(h); ++u) {
      h[u] = u == goal && !random.one_in(8) ? 0 : random.between(0, largest_h);
      names.push_back('"' + letter(u) + '"');
      values.push_back(fmt::format("{}: {}", names.back(), h[u]));
    }
    json = fmt::format(R"({{"nodes": [{}], "edges": [{}], "heuristic": {{{}}}, "start": "{}",
        "goal": "{}", "algorithm": "{}", "directed": {}, "reopen": {}, "compare": {}}})",
                       join(names, ","), join(edges, ","), join(values, ","), letter(start),
                       letter(goal), algorithm, directed, reopen, random.one_in(4));
  }
};

std::vector<int> distances_to_goal(const Sample& sample) {
  boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property,
                        boost::property<boost::edge_weight_t, int>>
      reversed(sample.h.size());
  for (const Arc& arc : sample.arcs) add_edge(arc.to, arc.from, arc.weight, reversed);
  std::vector<int> distances(sample.h.size());
  dijkstra_shortest_paths(reversed, sample.goal, boost::distance_map(distances.data()));
  return distances;
}

Value or_none(int distance) { return distance == far ? Value() : Value(distance); }

List trace_by_hand(const Sample& sample) {
  std::vector<int> d(sample.h.size(), far);
  std::vector<bool> finished(d.size());
  const auto f = [&](int u) {
    return (sample.algorithm == "best-first" ? 0 : d[u]) +
           (sample.algorithm == "dijkstra" ? 0 : sample.h[u]);
  };
  d[sample.start] = 0;
  List rows;
  for (int u = -1; u != sample.goal;) {
    u = -1;
    for (int v = 0; v < std::ssize(d); ++v) {
      if (d[v] != far && !finished[v] && (u < 0 || f(v) < f(u))) u = v;
    }
    if (u < 0) break;
    finished[u] = true;
    const std::vector<int> before = d;
    for (const Arc& arc : sample.arcs) {
      const bool open = u != sample.goal && (sample.reopen || !finished[arc.to]);
      if (arc.from == u && open) d[arc.to] = std::min(d[arc.to], d[u] + arc.weight);
    }
    Record updates;
    for (int v = 0; v < std::ssize(d); ++v) {
      if (d[v] == before[v]) continue;
      finished[v] = false;
      updates.push_back({letter(v), d[v]});
    }
    rows.emplace_back(Record{{"node", letter(u)}, {"updates", updates}});
  }
  return rows;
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
    ASSERT_TRUE(result["trace"] == trace_by_hand(sample));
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
