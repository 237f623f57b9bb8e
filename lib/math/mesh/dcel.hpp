#pragma once

#include "core/base/index.hpp"
#include "math/geometry/predicates.hpp"
#include "math/mesh/listing.hpp"

namespace showwork {

/// A doubly connected edge list: an oriented 2-manifold, perhaps with boundaries.
///
/// Each boundary loop encloses an obstacle face of its own, so `twin`, `left`, `next` and `prev`
/// always lead somewhere. Indices follow a fixed order:
///
/// - Vertices are in alphabetical order, so `u < v` compares their names.
/// - Faces are as listed, and the obstacle faces follow.
/// - Edges are sorted by their ends. Each is two half-edges in a row, the first of them from the
///   earlier vertex to the later.
class Dcel {
 public:
  Dcel() = default;
  /// Throws MeshError unless the faces form an oriented manifold. `build_mesh` checks the rest:
  /// that each face has three or more distinct corners, that each vertex is used, and the geometry.
  Dcel(VertexList vertices, const FaceList& faces);

  IndexRange<Vertex> vertices() const { return vertex_edges_.indices(); }
  IndexRange<HalfEdge> half_edges() const { return links_.indices(); }
  /// Without the obstacle faces.
  IndexRange<Face> faces() const { return IndexRange<Face>(face_count_); }
  /// With the obstacle faces.
  IndexRange<Face> all_faces() const { return face_edges_.indices(); }
  /// For each edge in order, its half-edge with `org(e) < dest(e)`.
  std::vector<HalfEdge> edges() const;

  Vertex org(HalfEdge e) const { return links_[e].org; }
  Vertex dest(HalfEdge e) const { return org(twin(e)); }
  HalfEdge twin(HalfEdge e) const { return links_[e].twin; }
  Face left(HalfEdge e) const { return links_[e].left; }
  HalfEdge next(HalfEdge e) const { return links_[e].next; }
  HalfEdge prev(HalfEdge e) const { return links_[e].prev; }
  bool is_obstacle(Face f) const { return f.value() >= face_count_; }

  /// A half-edge out of `v`. On the boundary it is the one with the obstacle on its right;
  /// elsewhere it leads to the alphabetically first neighbour.
  HalfEdge incident(Vertex v) const { return vertex_edges_[v]; }
  /// The half-edge out of the face's first corner that has the face on its left.
  HalfEdge incident(Face f) const { return face_edges_[f]; }

  /// Whether there is an obstacle on either side.
  bool on_boundary(HalfEdge e) const { return is_obstacle(left(e)) || is_obstacle(left(twin(e))); }
  bool on_boundary(Vertex v) const { return on_boundary(incident(v)); }

  /// The half-edges out of `v`, counterclockwise from `incident(v)`.
  std::vector<HalfEdge> outgoing(Vertex v) const;
  /// The half-edges with `f` on their left, in order from `incident(f)`.
  std::vector<HalfEdge> sides(Face f) const;
  /// The origins of its sides.
  std::vector<Vertex> corners(Face f) const;

  const VertexList& vertex_list() const { return vertices_; }
  const std::string& name(Vertex v) const { return vertices_.names[v]; }
  // Each of these takes logarithmic time.
  std::optional<Vertex> find_vertex(std::string_view name) const;
  std::optional<HalfEdge> find_half_edge(Vertex from, Vertex to) const;

  /// Whether the vertices have positions. Then the faces are simple counterclockwise polygons that
  /// meet only in shared edges and vertices.
  bool is_plane() const { return !vertices_.points.empty(); }
  const Point& position(Vertex v) const { return vertices_.points[v]; }
  Segment segment(HalfEdge e) const { return {position(org(e)), position(dest(e))}; }

  /// Gives `e` the label that it has in a figure.
  void set_label(HalfEdge e, std::string label) { labels_[e] = std::move(label); }
  /// "e0"; or "e0.twin", if only its twin has a label.
  std::optional<std::string> label(HalfEdge e) const;
  /// The half-edges that were given labels.
  const std::map<HalfEdge, std::string>& labels() const { return labels_; }

 private:
  class Builder;

  struct Links {
    Vertex org;
    HalfEdge twin;
    Face left;
    HalfEdge next;
    HalfEdge prev;
  };

  VertexList vertices_;
  std::size_t face_count_ = 0;
  IndexedVector<HalfEdge, Links> links_;
  IndexedVector<Vertex, HalfEdge> vertex_edges_;
  IndexedVector<Face, HalfEdge> face_edges_;
  std::map<HalfEdge, std::string> labels_;
};

/// A label with this ending names the twin of the labelled half-edge.
inline constexpr std::string_view twin_suffix = ".twin";

}  // namespace showwork
