#include "kinds/search/graph_facts/kind.hpp"

namespace showwork::graph_facts {
namespace {

struct Options {
  std::size_t nodes = 8;
  bool directed = true;
  std::optional<bool> cyclic;
  std::optional<bool> connected;
};

bool read_cyclic(Node cyclic, const Options& options) {
  cyclic.require(options.directed || cyclic.truth(),
                 "an undirected graph with several paths has a cycle; ask for a directed graph");
  return cyclic.truth();
}

/// Three rows of a lattice of triangles, from the left. Edges between neighbours never cross.
Vector2<int> site(std::size_t index) {
  constexpr std::array<Vector2<int>, 3> column{{{0, 3}, {2, 0}, {2, 6}}};
  return column[index % 3] + Vector2<int>{4 * static_cast<int>(index / 3), 0};
}

/// Its edges join some neighbours among the first `joined` sites, mostly from left to right.
Graph random_graph(Random& random, const Options& options, std::size_t joined, bool cyclic) {
  std::vector<Graph::Edge> edges;
  for (std::size_t b = 0; b < joined; ++b) {
    for (std::size_t a = 0; a < b; ++a) {
      if (squared_length(site(b) - site(a)) <= 16) edges.push_back({NodeId(a), NodeId(b), 0});
    }
  }
  random.shuffle(edges);
  edges.resize(std::min(edges.size(), joined + (options.directed ? 3 : 1)));
  auto costs = mapped_up_to(20, [](std::size_t i) { return i + 1; });
  random.shuffle(costs);
  for (std::size_t i = 0; i < edges.size(); ++i) {
    edges[i].weight = costs[i];
    if (cyclic && random.one_in(4)) std::swap(edges[i].from, edges[i].to);
  }
  return {options.nodes, std::move(edges),
          options.directed ? Graph::Direction::directed : Graph::Direction::undirected};
}

/// The keys of the problem, with letters given to the sites at random.
Record keys_of(Random& random, const Graph& graph, NodeId goal) {
  const auto letter = [](NodeId u) { return std::string(1, static_cast<char>('a' + u.value())); };
  Names letters = mapped(graph.nodes(), letter);
  random.shuffle(letters);
  const NodeMap<std::string> names(std::move(letters));

  Record nodes = mapped(names, [](const std::string& text, std::size_t i) {
    return Member{text, List{site(i).x, site(i).y}};
  });
  std::ranges::sort(nodes, {}, &Member::key);
  std::vector<Graph::Edge> edges = graph.edges().items();
  for (Graph::Edge& edge : edges) {
    if (!graph.directed() && names[edge.to] < names[edge.from]) std::swap(edge.from, edge.to);
  }
  std::ranges::sort(edges, {},
                    [&](const Graph::Edge& edge) { return names[edge.from] + names[edge.to]; });
  const auto listed = [&](const auto& e) { return List{names[e.from], names[e.to], e.weight}; };
  return {{"directed", graph.directed()},
          {"nodes", nodes},
          {"edges", list_of(edges, listed)},
          {"start", names[NodeId(0)]},
          {"goal", names[goal]}};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  constexpr int tries = 400;
  // These are chosen first. Otherwise the answers that are easier to produce would be more common.
  const bool cyclic = options.cyclic.value_or(random.one_in(2)) || !options.directed;
  const bool connected = options.connected.value_or(random.one_in(2));
  const std::size_t path_count = 3 + random.below(3);
  const std::size_t joined = options.nodes - (connected ? 0 : 1);
  const NodeId goal(joined - 1);
  for (int i = 0; i < tries; ++i) {
    const Graph graph = random_graph(random, options, joined, cyclic);
    const std::vector<Walk> paths = simple_paths(graph, NodeId(0), goal);
    if (paths.size() != path_count || paths[0].cost == paths[1].cost) continue;
    const auto steps = [](const Walk& path) { return path.edges.size(); };
    if (std::ranges::min(mapped(paths, steps)) == steps(paths[0])) continue;
    const Facts facts = facts_of(graph);
    if (facts.cycle.has_value() != cyclic || facts.pieces.front().size() != joined) continue;
    Draft result{keys_of(random, graph, goal), {"fewest-edges"}};
    if (options.directed) result.exposes.emplace_back("ignored-directions");
    return result;
  }
  return std::nullopt;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("nodes", &Options::nodes, {7, 12}, "The number of nodes.");
  k.option("directed", &Options::directed, "Whether edges run one way.");
  k.key("cyclic", &Options::cyclic, type::truth(), read_cyclic,
        "Whether there is a cycle. By default this is random for a directed graph.");
  k.key("connected", &Options::connected,
        "Whether the graph is connected. If not, one node has no edge. By default this is random.");
  return generator_of(k, draft, 200);
}

}  // namespace showwork::graph_facts
