#include "core/base/work.hpp"
#include "math/graph/search.hpp"
#include "math/planning/paths.hpp"

namespace showwork {
namespace {

/// A corner of a blocker.
struct Wedge {
  Point before;
  Point tip;
  Point after;

  bool grazed_from(const Point& point) const {
    return orientation(point, tip, before) * orientation(point, tip, after) >= 0;
  }
};

/// Whether the tip is in the middle of a side of `ring`, and the wedge reaches in behind that side.
/// Two such pieces make a straight or a concave stretch of boundary, where no path bends.
bool is_sunk_in(const Wedge& wedge, const Ring& ring) {
  spend(5 * ring.size());
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Segment edge = side(ring, i);
    if (wedge.tip == edge.from || wedge.tip == edge.to || !contains(edge, wedge.tip)) continue;
    return orientation(edge.from, edge.to, wedge.before) > 0 ||
           orientation(edge.from, edge.to, wedge.after) > 0;
  }
  return false;
}

bool can_bend_around(const Wedge& wedge, const FreeSpace& space) {
  const auto sinks = [&](std::size_t i) { return is_sunk_in(wedge, space.blockers()[i].ring); };
  return space.is_free(wedge.tip) &&
         none_of(space.near(Box::around(Segment{wedge.tip, wedge.tip})), sinks);
}

/// The wedges at each node. The start and the goal have none, as a path may leave them in any
/// direction.
using Nodes = std::map<Point, std::vector<Wedge>, decltype(&lower)>;

Nodes free_corners(const FreeSpace& space) {
  Nodes nodes(lower);
  for (const auto& [ring, obstacle] : space.blockers()) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Wedge wedge{ring[i], ring[(i + 1) % ring.size()], ring[(i + 2) % ring.size()]};
      if (can_bend_around(wedge, space)) nodes[wedge.tip].push_back(wedge);
    }
  }
  return nodes;
}

bool is_tangent(const std::vector<Wedge>& wedges, const Point& from) {
  return wedges.empty() ||
         any_of(wedges, [&](const Wedge& wedge) { return wedge.grazed_from(from); });
}

/// The next node on the best path to the goal, for the start and the nodes on its way. `search`
/// has run from the goal as far as the start.
NodeMap<NodeId> next_nodes(const VisibilityGraph& visibility, const Search& search) {
  const Graph& graph = visibility.graph;
  const auto is_shortest = [&](NodeId u, const Graph::Arc& arc) {
    return search.finished(arc.to) &&
           (search.parent(arc.to) == u || search.d(arc.to) == search.d(u) + graph.weight(arc));
  };
  // Breadth first from the goal, along the links that are on shortest paths.
  NodeMap<NodeId> next(graph.nodes().size());
  for (std::vector<NodeId> layer{visibility.goal}; !next[visibility.start].valid();) {
    std::vector<NodeId> further;
    for (const NodeId u : layer) {
      for (const Graph::Arc& arc : graph.arcs(u)) {
        if (next[arc.to].valid() || !is_shortest(u, arc)) continue;
        next[arc.to] = u;
        further.push_back(arc.to);
      }
    }
    std::ranges::sort(further);
    layer = std::move(further);
  }
  return next;
}

}  // namespace

VisibilityGraph visibility_graph(const FreeSpace& space, const Point& start, const Point& goal,
                                 Links links) {
  NodeMap<Point> places;
  NodeMap<std::vector<Wedge>> wedges;
  Nodes nodes = free_corners(space);
  nodes[start].clear();
  nodes[goal].clear();
  for (auto& [place, its_wedges] : nodes) {
    places.add(place);
    wedges.add(std::move(its_wedges));
  }

  std::vector<Graph::Edge> edges;
  for (const NodeId v : places.indices()) {
    spend(10 * v.value());
    for (const NodeId u : IndexRange<NodeId>(v.value())) {
      const bool wanted = links == Links::all ||
                          (is_tangent(wedges[u], places[v]) && is_tangent(wedges[v], places[u]));
      if (!wanted || !space.is_free(Segment{places[u], places[v]})) continue;
      spend(100);  // Mostly for the memory that a link takes.
      edges.push_back({u, v, distance(places[u], places[v])});
    }
  }

  const auto id_of = [&](const Point& place) { return NodeId(*position_of(places, place)); };
  return {places, id_of(start), id_of(goal),
          Graph(places.size(), std::move(edges), Graph::Direction::undirected)};
}

std::optional<Path> shortest_path(const VisibilityGraph& visibility) {
  const auto& [places, start, goal, graph] = visibility;
  if (start == goal) return Path{{places[start]}, 0};
  Search search(graph, goal);
  while (!search.finished(start)) {
    if (!search.next().valid()) return std::nullopt;
    search.process(search.next());
  }

  const NodeMap<NodeId> next = next_nodes(visibility, search);
  Path path{{places[start]}, 0};
  for (NodeId u = start; u != goal; u = next[u]) {
    path.corners.push_back(places[next[u]]);
    path.length += distance(places[u], places[next[u]]);
  }
  return path;
}

}  // namespace showwork
