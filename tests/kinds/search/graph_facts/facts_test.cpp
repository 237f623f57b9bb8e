#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/strings.hpp"
#include "kinds/search/graph_facts/kind.hpp"
#include "subject.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::graph_facts {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::refusal;
using testing::Solved;

constexpr std::size_t most_nodes = 7;
using Reach = std::array<std::array<bool, most_nodes>, most_nodes>;

/// With loops, parallel edges and many ties.
Graph any_graph(Random& random) {
  const std::size_t count = 1 + random.below(most_nodes);
  std::vector<Graph::Edge> edges(random.one_in(2) ? count - 1 : random.below(3 * count));
  for (Graph::Edge& edge : edges) {
    edge = {NodeId(random.below(count)), NodeId(random.below(count)), random.between(0, 3)};
  }
  return {count, edges,
          random.one_in(2) ? Graph::Direction::directed : Graph::Direction::undirected};
}

/// Warshall's closure.
Reach closure(const Graph& graph, bool directed, EdgeId without = {}) {
  Reach reach{};
  for (const EdgeId e : graph.edges().indices()) {
    if (e == without) continue;
    const Graph::Edge& edge = graph.edges()[e];
    reach[edge.from.value()][edge.to.value()] = true;
    if (!directed) reach[edge.to.value()][edge.from.value()] = true;
  }
  for (std::size_t via = 0; via < most_nodes; ++via) {
    reach[via][via] = true;
    for (auto& row : reach) {
      for (std::size_t v = 0; row[via] && v < most_nodes; ++v) row[v] = row[v] || reach[via][v];
    }
  }
  return reach;
}

/// The number of nodes that reach every node.
std::size_t roots(const Graph& graph, bool directed) {
  const auto reaches_all = [&](const auto& row) {
    return static_cast<std::size_t>(std::ranges::count(row, true)) == graph.nodes().size();
  };
  const Reach reach = closure(graph, directed);
  return std::count_if(reach.begin(), reach.begin() + graph.nodes().size(), reaches_all);
}

bool has_a_way_back(const Graph& graph, bool directed) {
  bool found = false;
  for (const EdgeId e : graph.edges().indices()) {
    const Graph::Edge& edge = graph.edges()[e];
    found = found || closure(graph, directed, e)[edge.to.value()][edge.from.value()];
  }
  return found;
}

bool leads(const Graph& graph, const Graph::Edge& edge, NodeId from, NodeId to) {
  return (edge.from == from && edge.to == to) ||
         (!graph.directed() && edge.from == to && edge.to == from);
}

void expect_a_cycle(const Graph& graph, const Walk& cycle) {
  const std::size_t size = cycle.nodes.size();
  EXPECT_EQ(std::set(cycle.nodes.begin(), cycle.nodes.end()).size(), size);
  ASSERT_EQ(std::set(cycle.edges.begin(), cycle.edges.end()).size(), size);
  for (std::size_t i = 0; i < size; ++i) {
    EXPECT_TRUE(
        leads(graph, graph.edges()[cycle.edges[i]], cycle.nodes[i], cycle.nodes[(i + 1) % size]));
  }
}

using Priced = std::pair<Number, Nodes>;

/// By plain recursion, with no pruning.
void extend(const Graph& graph, const Priced& path, NodeId goal, std::vector<Priced>& found) {
  const auto& [cost, nodes] = path;
  if (nodes.back() == goal) return found.push_back(path);
  for (const NodeId next : graph.nodes()) {
    if (std::ranges::count(nodes, next) > 0) continue;
    Nodes longer = nodes;
    longer.push_back(next);
    for (const Graph::Edge& edge : graph.edges()) {
      if (leads(graph, edge, nodes.back(), next)) {
        extend(graph, {cost + edge.weight, longer}, goal, found);
      }
    }
  }
}

TEST(GraphFacts, AgreesWithTheTransitiveClosure) {
  Random random(1);
  int trees = 0;
  for (int round = 0; round < 2'000; ++round) {
    SCOPED_TRACE(round);
    const Graph graph = any_graph(random);
    const Facts facts = facts_of(graph);
    EXPECT_EQ(facts.connected(), roots(graph, false) > 0);
    EXPECT_EQ(!facts.cut_off, roots(graph, graph.directed()) == graph.nodes().size());
    EXPECT_EQ(facts.cycle.has_value(), has_a_way_back(graph, graph.directed()));
    EXPECT_EQ(facts.is_tree, roots(graph, graph.directed()) > 0 && !has_a_way_back(graph, false));
    if (facts.cycle) expect_a_cycle(graph, *facts.cycle);
    if (facts.is_tree && graph.nodes().size() > 2) ++trees;
  }
  EXPECT_GT(trees, 50);
}

TEST(GraphFacts, FindsThePathsThatPlainRecursionDoes) {
  Random random(2);
  for (int round = 0; round < 2'000; ++round) {
    const Graph graph = any_graph(random);
    const NodeId start(random.below(graph.nodes().size()));
    const NodeId goal(random.below(graph.nodes().size()));
    std::vector<Priced> expected;
    extend(graph, {0, {start}}, goal, expected);
    std::ranges::sort(expected);
    std::vector<Priced> found;
    for (const Walk& path : simple_paths(graph, start, goal)) {
      found.emplace_back(path.cost, path.nodes);
    }
    EXPECT_TRUE(found == expected) << round;
  }
}

TEST(GraphFacts, WarnsJustWhereTheCoursesTestForConnectedFails) {
  const Solved pieces(kind(), R"({"edges": [["a", "b"], ["c", "d"]]})");
  EXPECT_FALSE(pieces["connected"].truth());
  EXPECT_THAT(pieces.warnings(), ElementsAre("course-method-differs"));
  const Solved lone(kind(), R"({"nodes": ["a"], "edges": []})");
  EXPECT_TRUE(lone["connected"].truth());
  EXPECT_TRUE(lone["tree"].truth());
  EXPECT_THAT(lone.warnings(), ElementsAre("course-method-differs"));
  const Solved bare(kind(), R"({"nodes": ["a", "b", "c"], "edges": [["a", "b"]]})");
  EXPECT_FALSE(bare["connected"].truth());
  EXPECT_THAT(bare.warnings(), IsEmpty());
}

TEST(GraphFacts, KeepsEdgesAsGivenAndSortsNodesByValue) {
  const Solved solved(kind(), R"({"edges": [["v10", "v2"], ["v2", "A", 3], ["v10", "A", "2/2"]]})");
  EXPECT_EQ(solved.shown("nodes"), "A, v2, v10");
  EXPECT_EQ(solved.shown("cheapest"), "(v10, v2), (v10, A)");
  EXPECT_EQ(solved.shown("dearest"), "(v2, A)");
  EXPECT_FALSE(solved.has("paths"));
}

TEST(GraphFacts, NeedsNoEdgesWhereNodesAreListed) {
  EXPECT_EQ(Solved(kind(), R"({"nodes": ["a"]})").shown("tree"), "yes");
  EXPECT_EQ(Solved(kind(), R"({"nodes": ["a", "b"]})").shown("connected"), "no");
  EXPECT_THAT(refusal(kind(), "{}"), HasSubstr(R"("edges" is missing)"));
}

TEST(GraphFacts, MeasuresAnEdgeWithoutAWeightWhereThereAreCoordinates) {
  const Solved solved(kind(), R"({"nodes": {"a": [0, 0], "b": [1, 1]}, "edges": [["a", "b"]],
                                  "start": "b", "goal": "a"})");
  EXPECT_EQ(solved["paths"][0]["cost"].number(), sqrt(Number(2)));
}

/// Nodes 0 to `count` - 1 are all joined, and "t" hangs on one of them.
std::string clique_with_tail(int count, int hung_on) {
  std::vector<std::string> edges{fmt::format(R"(["{}", "t"])", hung_on)};
  for (int v = 0; v < count; ++v) {
    for (int u = 0; u < v; ++u) edges.push_back(fmt::format(R"(["{}", "{}"])", u, v));
  }
  return R"({"start": "0", "goal": "t", "edges": [)" + join(edges, ",") + "]}";
}

TEST(GraphFacts, CountsThePathsOfACliqueAndIsNotLostInADeadEnd) {
  // The sum of 5!/k! for k from 0 to 5.
  EXPECT_EQ(Solved(kind(), clique_with_tail(7, 1))["path_count"].number(), 326);
  EXPECT_EQ(Solved(kind(), clique_with_tail(40, 0))["path_count"].number(), 1);
}

TEST(GraphFacts, NamesWhatIsWrongWithAProblem) {
  EXPECT_THAT(refusal(kind(), clique_with_tail(40, 1)), HasSubstr("more work than the limit"));
  EXPECT_THAT(refusal(kind(), R"({"edges": []})"), HasSubstr("no nodes"));
  EXPECT_THAT(refusal(kind(), R"({"edges": [["a", "b", -1]]})"), HasSubstr("edges[0][2]"));
  EXPECT_THAT(refusal(kind(), R"({"edges": [["a", "b"]], "goal": "b"})"), HasSubstr("start"));
  EXPECT_THAT(refusal(kind(), R"({"edges": [["a", "b"]], "start": "c"})"),
              HasSubstr(R"(no node is named "c")"));
}

TEST(GraphFacts, GeneratesWhatItsOptionsAskFor) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const bool directed = seed % 3 > 0;
    const bool cyclic = seed % 3 < 2;
    const bool connected = seed % 2 == 0;
    const std::size_t nodes = 7 + seed / 2;
    const std::string options =
        fmt::format(R"({{"nodes": {}, "directed": {}, "cyclic": {}, "connected": {}}})", nodes,
                    directed, cyclic, connected);
    const Solved solved(kind(), testing::generated(kind(), seed, options));
    EXPECT_EQ(solved["nodes"].list().size(), nodes);
    EXPECT_EQ(solved["cyclic"].truth(), cyclic);
    EXPECT_EQ(solved["connected"].truth(), connected);
    EXPECT_THAT(solved.warnings(), IsEmpty());
  }
}

}  // namespace
}  // namespace showwork::graph_facts
