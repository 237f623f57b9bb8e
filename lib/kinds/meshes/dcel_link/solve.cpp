#include "kinds/meshes/dcel_link/kind.hpp"

namespace showwork::dcel_link {
namespace {

Region region_left_of(const Dcel& mesh, HalfEdge e) {
  return mesh.is_obstacle(mesh.left(e)) ? Region() : mesh.left(e);
}

class Walker {
 public:
  Walker(const Dcel& mesh, const Segment& segment) : mesh_(mesh), segment_(segment) {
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
    return Crossing{e, std::move(fraction), region_left_of(mesh_, mesh_.twin(e))};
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
    for (const Face face : region ? std::vector{*region} : obstacle_faces(mesh_)) {
      for (const HalfEdge e : mesh_.sides(face)) {
        auto crossing = crossing_ahead(e);
        if (crossing && crossing->fraction < 1) exits.push_back(*std::move(crossing));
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

HalfEdges far_sides(const Dcel& mesh, HalfEdge spoke) {
  return region_left_of(mesh, spoke) ? sides_between(mesh, spoke, mesh.prev(spoke)) : HalfEdges();
}

HalfEdges link(const Dcel& mesh, Vertex v) {
  HalfEdges edges;
  for (const HalfEdge spoke : mesh.outgoing(v)) append(edges, far_sides(mesh, spoke));
  return edges;
}

HalfEdges neighbor_spokes(const Dcel& mesh, HalfEdge e) {
  HalfEdges spokes = spokes_between(mesh, mesh.twin(e), mesh.twin(e));
  append(spokes, spokes_between(mesh, e, e));
  return spokes;
}

Names destinations(const Dcel& mesh, const HalfEdges& spokes) {
  return mapped(spokes, [&](HalfEdge s) { return vertex_name(mesh, mesh.dest(s)); });
}

Walk walk(const Dcel& mesh, const Segment& segment) {
  Walker walker(mesh, segment);
  Walk walk{segment, walker.locate_start()};
  for (auto exit = walker.take_exit(walk.start); exit; exit = walker.take_exit(exit->entered)) {
    walk.crossings.push_back(*exit);
  }
  return walk;
}

Answers answers_of(const Instance& instance, const EulerCounts& counts, const Walk& walk) {
  Answers answers;
  for (const auto& [answer, task] : instance.tasks) {
    const std::string code = procedures::key_procedure(task);
    if (task.goal == procedures::Goal::link) answers.link_procedure = code;
    if (task.goal == procedures::Goal::neighbors) answers.edge_neighbors_procedure = code;
    if (task.goal == procedures::Goal::crossings) answers.crossings_procedure = code;
  }
  if (!instance.has_mesh()) return answers;
  const Dcel& mesh = instance.mesh.dcel;
  answers.euler = Counts{counts.vertices,   counts.edges,      counts.faces,
                         counts.boundaries, counts.components, counts.characteristic()};
  answers.warnings = warnings_about(instance.mesh);
  if (const auto v = instance.link) {
    answers.link = half_edge_names(mesh, link(mesh, *v));
    answers.closed = !mesh.on_boundary(*v);
  }
  const std::optional<HalfEdge> e = instance.edge;
  if (e) answers.edge_neighbors = destinations(mesh, neighbor_spokes(mesh, *e));
  const HalfEdges crossed = mapped(walk.crossings, &Crossing::edge);
  if (instance.segment) answers.crossings = half_edge_names(mesh, crossed);
  return answers;
}

Answers solve(const Instance& instance) {
  const Dcel& mesh = instance.mesh.dcel;
  return answers_of(instance, euler_counts(mesh),
                    instance.segment ? walk(mesh, *instance.segment) : Walk());
}

}  // namespace showwork::dcel_link
