#include "math/planning/paths.hpp"

#include "core/base/work.hpp"
#include "math/geometry/convex.hpp"
#include "math/graph/search.hpp"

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

/// Grows trees of overlapping blockers, breadth first, until an overlap closes a loop that crosses
/// the segment from start to goal an odd number of times. Such a loop separates the two.
class LoopSearch {
 public:
  LoopSearch(const FreeSpace& space, Segment trip, const std::set<ObstacleId>& allowed)
      : space_(space), trip_(std::move(trip)), allowed_(allowed) {}

  std::optional<Barrier> run() {
    spend(10 * visits_.size());
    for (std::size_t root = 0; root < visits_.size(); ++root) {
      // Every such loop has a blocker that the segment enters.
      if (visits_[root] || !is_allowed(root) || !enters(trip_, ring(root))) continue;
      if (auto barrier = grow(root)) return barrier;
    }
    return std::nullopt;
  }

 private:
  /// Whether the way from the root has crossed an odd number of times, for the part of a blocker
  /// on each side of the trip's line. A side on which it has no part has no value.
  using Parities = std::array<std::optional<bool>, 2>;

  struct Visit {
    std::size_t parent;  // A root's is itself.
    Point entry;         // Within this blocker and its parent.
    Parities odd;
  };

  const Ring& ring(std::size_t i) const { return space_.blockers()[i].ring; }
  ObstacleId owner(std::size_t i) const { return space_.blockers()[i].obstacle; }
  bool is_allowed(std::size_t i) const { return allowed_.contains(owner(i)); }

  /// 1 on the left of the trip's line, and 0 on it or on its right.
  std::size_t side_of(const Point& point) const {
    return orientation(trip_.from, trip_.to, point) > 0 ? 1 : 0;
  }

  void visit(std::size_t i, std::size_t parent, const Point& entry, bool odd) {
    // Neither end is in the blocker, so the trip cuts right across it or not at all.
    const bool cut = enters(trip_, ring(i));
    Parities parities;
    for (const Point& corner : ring(i)) {
      if (orientation(trip_.from, trip_.to, corner) == 0) continue;
      parities[side_of(corner)] = odd != (cut && side_of(corner) != side_of(entry));
    }
    visits_[i] = {parent, entry, parities};
  }

  bool is_odd_at(std::size_t i, const Point& at) const { return *visits_[i]->odd[side_of(at)]; }

  /// Avoids the cost of intersecting two blockers of the tree that cannot close such a loop.
  bool surely_agree(std::size_t i, std::size_t j) const {
    return std::ranges::equal(visits_[i]->odd, visits_[j]->odd,
                              [](auto a, auto b) { return !a || !b || a == b; });
  }

  std::optional<Barrier> grow(std::size_t root) {
    visit(root, root, inner_point(ring(root)), false);
    std::vector<std::size_t> queue{root};
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const std::size_t i = queue[head];
      for (const std::size_t j : space_.near(Box::around(ring(i)))) {
        if (!is_allowed(j) || (visits_[j] && surely_agree(i, j))) continue;
        spend(5 * ring(i).size() * ring(j).size());
        const auto point = common_point(ring(i), ring(j));
        if (!point) continue;
        if (!visits_[j]) {
          visit(j, i, *point, is_odd_at(i, *point));
          queue.push_back(j);
        } else if (is_odd_at(i, *point) != is_odd_at(j, *point)) {
          return loop_closed_by(i, j, *point);
        }
      }
    }
    return std::nullopt;
  }

  std::vector<std::size_t> way_from_root(std::size_t i) const {
    std::vector<std::size_t> way{i};
    while (visits_[way.back()]->parent != way.back()) way.push_back(visits_[way.back()]->parent);
    std::ranges::reverse(way);
    return way;
  }

  Barrier loop_closed_by(std::size_t i, std::size_t j, const Point& point) const {
    const std::vector<std::size_t> out = way_from_root(i);
    const std::vector<std::size_t> back = way_from_root(j);
    const std::size_t shared = std::ranges::mismatch(out, back).in1 - out.begin();

    Barrier barrier;
    std::vector<ObstacleId> owners;
    const auto step = [&](std::size_t from, std::size_t to, const Point& through) {
      owners.push_back(owner(from));
      if (owner(from) != owner(to)) barrier.joints.push_back({owner(from), owner(to), through});
    };
    for (auto k = shared; k < out.size(); ++k) step(out[k - 1], out[k], visits_[out[k]]->entry);
    step(i, j, point);
    for (auto k = back.size() - 1; k >= shared; --k) {
      step(back[k], back[k - 1], visits_[back[k]]->entry);
    }
    barrier.obstacles = sorted_distinct(owners);
    return barrier;
  }

  const FreeSpace& space_;
  Segment trip_;
  const std::set<ObstacleId>& allowed_;
  using Visits = std::vector<std::optional<Visit>>;
  Visits visits_ = Visits(space_.blockers().size());
};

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

std::optional<Barrier> find_barrier(const FreeSpace& space, const Point& start, const Point& goal) {
  std::set<ObstacleId> all;
  for (const Blocker& blocker : space.blockers()) all.insert(blocker.obstacle);
  auto barrier = LoopSearch(space, {start, goal}, all).run();
  if (!barrier || barrier->obstacles.size() == 1) return barrier;

  for (const ObstacleId doubted : std::vector(barrier->obstacles)) {
    std::set<ObstacleId> others(barrier->obstacles.begin(), barrier->obstacles.end());
    if (others.erase(doubted) == 0) continue;
    if (const auto smaller = LoopSearch(space, {start, goal}, others).run()) barrier = smaller;
  }
  return barrier;
}

std::optional<Point> forced_squeeze(const Region& roomy, std::span<const Point> path) {
  if (path.size() < 2) return std::nullopt;
  std::vector<Segment> boundary;  // Of the rooms that the start is in, or at the edge of.
  for (const Polygon& room : roomy) {
    if (locate(room, path.front()) == Containment::outside) continue;
    if (locate(room, path.back()) != Containment::outside) return std::nullopt;
    append(boundary, sides(room));
  }
  for (std::size_t i = path.size() - 1; i > 0; --i) {
    const Segment leg{path[i - 1], path[i]};
    std::optional<Rational> last;
    for (const Segment& edge : boundary) {
      // A side along the leg is ignored: the side that follows it turns away.
      if (meet(leg, edge)) last = std::max(last, crossing_fraction(leg, edge));
    }
    if (last) return leg.at(*last);
  }
  return path.front();
}

}  // namespace showwork
