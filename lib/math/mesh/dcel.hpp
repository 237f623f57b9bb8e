#pragma once

#include "core/base/error.hpp"
#include "core/base/index.hpp"
#include "math/geometry/polygon.hpp"

namespace showwork {

using Vertex = Index<struct VertexTag>;
using HalfEdge = Index<struct HalfEdgeTag>;
using Face = Index<struct FaceTag>;

struct VertexList {
  IndexedVector<Vertex, std::string> names;  // Distinct, and in alphabetical order.
  IndexedVector<Vertex, Point> points;       // Each x and y, if they are known.
};

/// The corners of each face, all in one array.
class FaceList {
 public:
  Face add(std::span<const Vertex> corners);
  /// Reverses a face, and keeps its first corner first.
  void turn(Face face);

  std::span<const Vertex> operator[](Face face) const {
    return {corners_.data() + starts_[face.value()], corners_.data() + starts_[face.value() + 1]};
  }
  std::size_t size() const { return starts_.size() - 1; }
  IndexRange<Face> indices() const { return IndexRange<Face>(size()); }
  std::span<Vertex> all_corners() { return corners_; }
  std::span<const Vertex> all_corners() const { return corners_; }

 private:
  std::vector<Vertex> corners_;
  std::vector<std::uint32_t> starts_{0};
};

/// An error in a mesh, with the item of the listing to show for it: the position of a face, or of
/// an edge in a drawing.
class MeshError : public Error {
 public:
  MeshError(std::size_t item, const std::string& message) : Error(message), item_(item) {}
  template <class First, class... Rest>
  MeshError(std::size_t item, fmt::format_string<First, Rest...> pattern, First&& first,
            Rest&&... rest)
      : MeshError(item, fmt::vformat(pattern, fmt::make_format_args(first, rest...))) {}

  std::size_t item() const { return item_; }

 private:
  std::size_t item_;
};

/// Vertices as a message shows them: `["a", "b", "c"]`, cut short if there are many.
std::string quoted_list(const VertexList& vertices, std::span<const Vertex> list);
std::string quoted_edge(const VertexList& vertices, Vertex from, Vertex to);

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
  IndexedVector<Vertex, HalfEdge> vertex_edges_{vertices_.names.size()};
  IndexedVector<Face, HalfEdge> face_edges_;
  std::map<HalfEdge, std::string> labels_;
};

/// A label with this ending names the twin of the labelled half-edge.
inline constexpr std::string_view twin_suffix = ".twin";

struct EulerCounts {
  std::size_t vertices;
  std::size_t edges;
  std::size_t faces;       // Without the outer face or any hole.
  std::size_t boundaries;  // Closed loops of boundary edges.
  std::size_t components;

  /// V - E + F.
  std::int64_t characteristic() const {
    return static_cast<std::int64_t>(vertices + faces - edges);
  }
  /// The handles of all components together.
  std::size_t genus() const { return (2 * components + edges - vertices - faces - boundaries) / 2; }
};

EulerCounts euler_counts(const Dcel& mesh);

}  // namespace showwork
