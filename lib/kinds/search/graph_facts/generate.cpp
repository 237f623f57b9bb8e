#include <algorithm>
#include <array>
#include <numeric>

#include "kinds/search/graph_facts/kind.hpp"

namespace showwork::graph_facts {
namespace {

struct Options : KeySet {
  Key nodes =
      defaulted("nodes", type::integer().at_least(7).at_most(12), "8", "The number of nodes.");
  Key directed = defaulted("directed", type::truth(), "true", "Whether edges run one way.");
  Key cyclic =
      optional("cyclic", type::truth(),
               "Whether there is a cycle. By default, a directed graph has one by chance.");
  Key connected = optional("connected", type::truth(),
                           "If false, one node has no edge. By default, that is left to chance.");
};

struct Request {
  std::size_t nodes;
  bool directed;
  std::optional<bool> cyclic;
  std::optional<bool> connected;
};

Request read_request(Node options) {
  const auto& keys = declared<Options>();
  Request request{static_cast<std::size_t>(options[keys.nodes].integer()),
                  options[keys.directed].truth()};
  if (const auto given = options.find(keys.cyclic)) request.cyclic = given->truth();
  if (const auto given = options.find(keys.connected)) request.connected = given->truth();
  if (request.directed) return request;
  if (!request.cyclic.value_or(true)) {
    options.fail_at(keys.cyclic,
                    "an undirected graph with several paths has a cycle; ask for a directed one");
  }
  request.cyclic = true;
  return request;
}

/// Three rows of a lattice of triangles, from the left. Edges between neighbours never cross.
Vector2<int> site(std::size_t index) {
  constexpr std::array<Vector2<int>, 3> column{{{0, 3}, {2, 0}, {2, 6}}};
  return column[index % 3] + Vector2<int>{4 * static_cast<int>(index / 3), 0};
}

/// Its edges join some neighbours among the first `joined` sites, mostly from left to right.
Graph random_graph(Random& random, const Request& request, std::size_t joined, bool cyclic) {
  std::vector<Graph::Edge> edges;
  for (std::size_t b = 0; b < joined; ++b) {
    for (std::size_t a = 0; a < b; ++a) {
      if (squared_length(site(b) - site(a)) <= 16) edges.push_back({NodeId(a), NodeId(b), 0});
    }
  }
  random.shuffle(edges);
  edges.resize(std::min(edges.size(), joined + (request.directed ? 3 : 1)));
  std::vector<int> costs(20);
  std::iota(costs.begin(), costs.end(), 1);
  random.shuffle(costs);
  for (std::size_t i = 0; i < edges.size(); ++i) {
    edges[i].weight = costs[i];
    if (cyclic && random.one_in(4)) std::swap(edges[i].from, edges[i].to);
  }
  return {request.nodes, std::move(edges),
          request.directed ? Graph::Direction::directed : Graph::Direction::undirected};
}

/// The keys of the problem, with letters dealt to the sites at random.
Record keys_of(Random& random, const Graph& graph, NodeId goal) {
  std::vector<std::string> letters;
  for (const NodeId u : graph.nodes()) letters.emplace_back(1, static_cast<char>('a' + u.value()));
  random.shuffle(letters);
  const NodeMap<std::string> names(std::move(letters));

  Record nodes;
  for (const NodeId u : graph.nodes()) {
    nodes.push_back({names[u], List{site(u.value()).x, site(u.value()).y}});
  }
  std::ranges::sort(nodes, {}, &Member::key);
  std::vector<Graph::Edge> edges = graph.edges().items();
  for (Graph::Edge& edge : edges) {
    if (!graph.directed() && names[edge.to] < names[edge.from]) std::swap(edge.from, edge.to);
  }
  std::ranges::sort(edges, {},
                    [&](const Graph::Edge& edge) { return names[edge.from] + names[edge.to]; });
  const auto listed = [&](const Graph::Edge& edge) {
    return List{names[edge.from], names[edge.to], edge.weight};
  };
  return {{"directed", graph.directed()},
          {"nodes", nodes},
          {"edges", list_of(edges, listed)},
          {"start", names[NodeId(0)]},
          {"goal", names[goal]}};
}

std::optional<Draft> draft(Random& random, const Request& request) {
  constexpr int tries = 400;
  // These are settled first, or the answers that are easier to come by would be the commoner.
  const bool cyclic = request.cyclic.value_or(random.one_in(2));
  const bool connected = request.connected.value_or(random.one_in(2));
  const std::size_t path_count = 3 + random.below(3);
  const std::size_t joined = request.nodes - (connected ? 0 : 1);
  const NodeId goal(joined - 1);
  for (int i = 0; i < tries; ++i) {
    const Graph graph = random_graph(random, request, joined, cyclic);
    const std::vector<Walk> paths = simple_paths(graph, NodeId(0), goal);
    if (paths.size() != path_count || paths[0].cost == paths[1].cost) continue;
    const auto is_briefer = [&](const Walk& path) {
      return path.edges.size() < paths[0].edges.size();
    };
    if (std::ranges::none_of(paths, is_briefer)) continue;
    const Facts facts = facts_of(graph);
    if (facts.cycle.has_value() != cyclic || facts.pieces.front().size() != joined) continue;
    Draft result{keys_of(random, graph, goal), {"fewest-edges"}};
    if (request.directed) result.exposes.emplace_back("ignored-directions");
    return result;
  }
  return std::nullopt;
}

}  // namespace

LegacyGenerator generator() {
  return {.options = []() -> const KeySet& { return declared<Options>(); },
          .drafter = [](Node options) -> Drafter {
            return [request = read_request(options)](Random& random) {
              return draft(random, request);
            };
          },
          .attempts = 200};
}

}  // namespace showwork::graph_facts
