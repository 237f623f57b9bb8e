#include "math/mesh/plane.hpp"

#include "math/geometry/predicates.hpp"
#include "math/mesh/sweep.hpp"

namespace showwork {
namespace {

/// A closed chain of vertices, as points whose index wraps around.
struct VertexRing {
  std::span<const Vertex> corners;
  const VertexList& vertices;

  std::size_t size() const { return corners.size(); }
  const Point& operator[](std::size_t i) const { return vertices.points[corners[i % size()]]; }
  int turn_at(std::size_t i) const {
    return orientation((*this)[i + size() - 1], (*this)[i], (*this)[i + 1]);
  }
};

/// The way that a strictly convex ring turns; 0 for any other ring.
int convex_turn(const VertexRing& ring) {
  const int turn = ring.turn_at(0);
  if (ring.size() == 3) return turn;
  std::size_t leftmost_corners = 0;  // A star turns one way too, but goes around more than once.
  for (std::size_t i = 1; i <= ring.size(); ++i) {
    if (ring.turn_at(i) != turn) return 0;
    if (ring[i] < ring[i - 1] && ring[i] < ring[i + 1]) ++leftmost_corners;
  }
  return leftmost_corners == 1 ? turn : 0;
}

void check_simple(const VertexRing& ring, Face face) {
  Strokes sides;
  bool bends = false;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    sides.add({ring.corners[i], ring.corners[(i + 1) % ring.size()], face.value()});
    bends = bends || ring.turn_at(i) != 0;
  }
  if (!bends) {
    throw MeshError(face, "this face has no area; check its corners and their coordinates");
  }
  try {
    sweep(sides, ring.vertices);
  } catch (const MeshError& error) {
    throw MeshError(face, fmt::format("this face is not a simple polygon: {}", error.what()));
  }
}

}  // namespace

bool runs_clockwise(std::span<const Vertex> ring, const VertexList& vertices) {
  const auto leftmost =
      std::ranges::min_element(ring, {}, [&](Vertex v) -> auto& { return vertices.points[v]; });
  return VertexRing{ring, vertices}.turn_at(leftmost - ring.begin()) < 0;
}

std::vector<Face> turn_counterclockwise(FaceList& faces, const VertexList& vertices) {
  std::vector<Face> turned;
  for (const Face face : faces.indices()) {
    const VertexRing ring{faces[face], vertices};
    const int turn = convex_turn(ring);
    if (turn == 0) check_simple(ring, face);
    if (turn < 0 || (turn == 0 && runs_clockwise(faces[face], vertices))) {
      faces.turn(face);
      turned.push_back(face);
    }
  }
  return turned;
}

void check_boundary(const Dcel& mesh) {
  Strokes boundary;  // Each with the mesh on its left.
  for (const Vertex v : mesh.vertices()) {
    const HalfEdge e = mesh.incident(v);
    if (mesh.on_boundary(e)) boundary.add({v, mesh.dest(e), mesh.left(e).value()});
  }
  const auto below = sweep(boundary, mesh.vertex_list());
  const auto has_mesh_above = [&](StrokeId id) {
    return id.valid() && mesh.position(boundary[id].from) < mesh.position(boundary[id].to);
  };
  for (const StrokeId id : boundary.indices()) {
    if (!has_mesh_above(id) || !has_mesh_above(below[id])) continue;
    const auto& [from, to, face] = boundary[id];
    throw MeshError(face, fmt::format("this face overlaps another: its edge {} lies over another "
                                      "part of the mesh; check the coordinates, and make a hole by "
                                      "leaving a face out",
                                      quoted_edge(mesh.vertex_list(), from, to)));
  }
}

}  // namespace showwork
