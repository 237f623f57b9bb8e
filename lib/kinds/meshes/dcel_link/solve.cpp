
#include "kinds/meshes/dcel_link/kind.hpp"

namespace showwork::dcel_link {
namespace {

class Walker {
 public:
  Walker(const Dcel& mesh, const Segment& segment) : mesh_(mesh), segment_(segment) {
    on_left_.reserve(mesh.vertices().size());
    for (const Vertex v : mesh.vertices()) {
      on_left_.add(orientation(segment.from, segment.to, mesh.position(v)) > 0);
    }
  }

  /// The region behind the first edge that lies ahead, however far.
  Region locate_start() const {
    std::optional<Crossing> first;
    for (const HalfEdge e : mesh_.half_edges()) {
      auto crossing = crossing_ahead(e);
      if (crossing && (!first || before(*crossing, *first))) first = std::move(crossing);
    }
    return first ? region_left_of(mesh_, first->edge) : std::nullopt;
  }

  /// The first crossing out of `region` that has not been taken yet.
  std::optional<Crossing> take_exit(Region region) {
    const auto [known, fresh] = exits_.try_emplace(region);
    std::vector<Crossing>& exits = known->second;
    if (fresh) exits = find_exits(region);
    if (exits.empty()) return std::nullopt;
    Crossing exit = std::move(exits.back());
    exits.pop_back();
    return exit;
  }

 private:
  /// Where the segment, if it went on for ever, would pass from the left of `e` to its right.
  std::optional<Crossing> crossing_ahead(HalfEdge e) const {
    if (on_left_[mesh_.org(e)] || !on_left_[mesh_.dest(e)]) return std::nullopt;
    Rational fraction = crossing_fraction(segment_, mesh_.segment(e)).value();
    if (fraction <= 0) return std::nullopt;
    return Crossing{e, std::move(fraction)};
  }

  /// Two crossings at one point leave a vertex on the segment, and are passed clockwise around it.
  bool before(const Crossing& a, const Crossing& b) const {
    if (a.fraction != b.fraction) return a.fraction < b.fraction;
    const Segment first = mesh_.segment(a.edge);
    return orientation(first.from, first.to, mesh_.position(mesh_.dest(b.edge))) < 0;
  }

  /// In reverse order.
  std::vector<Crossing> find_exits(Region region) const {
    std::vector<Crossing> exits;
    const auto test_sides = [&](Face face) {
      for (const HalfEdge e : mesh_.sides(face)) {
        auto crossing = crossing_ahead(e);
        if (crossing && crossing->fraction < 1) exits.push_back(*std::move(crossing));
      }
    };
    if (region) {
      test_sides(*region);
    } else {
      for (const Face face : mesh_.all_faces()) {
        if (mesh_.is_obstacle(face)) test_sides(face);
      }
    }
    std::ranges::sort(exits, [&](const Crossing& a, const Crossing& b) { return before(b, a); });
    return exits;
  }

  const Dcel& mesh_;
  const Segment& segment_;
  IndexedVector<Vertex, bool> on_left_;
  std::map<Region, std::vector<Crossing>> exits_;
};

}  // namespace

Link link(const Dcel& mesh, Vertex v) {
  Link link{.center = v, .closed = !mesh.on_boundary(v)};
  HalfEdge e = mesh.incident(v);
  do {
    const std::size_t before = link.edges.size();
    if (!mesh.is_obstacle(mesh.left(e))) {
      for (HalfEdge s = mesh.next(e); mesh.dest(s) != v; s = mesh.next(s)) link.edges.push_back(s);
    }
    link.stages.push_back({e, link.edges.size() - before});
    e = mesh.twin(mesh.prev(e));
  } while (e != mesh.incident(v));
  return link;
}

EdgeNeighbors edge_neighbors(const Dcel& mesh, HalfEdge e) {
  EdgeNeighbors neighbors{e};
  for (const HalfEdge start : {mesh.twin(e), e}) {
    for (HalfEdge s = mesh.twin(mesh.prev(start)); s != start; s = mesh.twin(mesh.prev(s))) {
      neighbors.spokes.push_back(s);
    }
  }
  return neighbors;
}

Names destinations(const Dcel& mesh, std::span<const HalfEdge> spokes) {
  Names names;
  for (const HalfEdge s : spokes) names.push_back(vertex_name(mesh, mesh.dest(s)));
  return names;
}

Region region_left_of(const Dcel& mesh, HalfEdge e) {
  return mesh.is_obstacle(mesh.left(e)) ? Region() : mesh.left(e);
}

Walk walk(const Dcel& mesh, const Segment& segment) {
  Walker walker(mesh, segment);
  Walk walk{segment, walker.locate_start()};
  Region region = walk.start;
  while (auto exit = walker.take_exit(region)) {
    region = region_left_of(mesh, mesh.twin(exit->edge));
    walk.crossings.push_back(*std::move(exit));
  }
  return walk;
}

Walks walks_of(const Instance& instance) {
  const Dcel& mesh = instance.mesh.dcel;
  Walks walks{euler_counts(mesh)};
  if (instance.link) walks.link = link(mesh, *instance.link);
  if (instance.edge) walks.neighbors = edge_neighbors(mesh, *instance.edge);
  if (instance.segment) walks.walk = walk(mesh, *instance.segment);
  return walks;
}

Answers answers_of(const Instance& instance, const Walks& walks) {
  const Dcel& mesh = instance.mesh.dcel;
  const EulerCounts& n = walks.counts;
  Answers answers{
      .euler = Counts{n.vertices, n.edges, n.faces, n.boundaries, n.components, n.characteristic()},
      .warnings = warnings_about(instance.mesh)};
  if (walks.link) {
    answers.link = half_edge_names(mesh, walks.link->edges);
    answers.closed = walks.link->closed;
  }
  if (walks.neighbors) answers.edge_neighbors = destinations(mesh, walks.neighbors->spokes);
  if (walks.walk) {
    answers.crossings = HalfEdgeNames();
    for (const Crossing& crossing : walks.walk->crossings) {
      answers.crossings->push_back(half_edge_name(mesh, crossing.edge));
    }
  }
  return answers;
}

Answers solve(const Instance& instance) {
  if (!instance.has_mesh()) return with_procedures(instance, {});
  return with_procedures(instance, answers_of(instance, walks_of(instance)));
}

}  // namespace showwork::dcel_link
