#pragma once

#include "core/base/error.hpp"
#include "core/base/index.hpp"
#include "core/number/point.hpp"

// A mesh as a file lists it, before anything is known about how its faces fit together.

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

/// How a listing is adjusted before a mesh is built from it.
struct MeshOptions {
  /// Whether vertices at the same point are joined. The alphabetically first keeps its name.
  bool weld = false;
  /// Whether a mesh in space that is level in y is laid in the plane, as (x, z).
  bool may_have_y_up = false;
  /// Whether only the listing is wanted, and no Dcel.
  bool only_listing = false;
};

struct MeshListing {
  VertexList vertices;
  FaceList faces;
  IndexedVector<Vertex, Rational> heights;  // Each vertex's z, if they are given in space.

  /// Whether no two heights differ.
  bool is_flat() const;
};

/// For each vertex, the first one that is at the same point.
IndexedVector<Vertex, Vertex> first_at_same_point(const MeshListing& listing);

/// Exchanges y and z, if only y is the same for all vertices. Returns whether it did.
bool lay_level_in_plane(MeshListing& listing);

/// An error in a mesh, with the item of the listing to show for it: the position of a face, or of
/// an edge in a drawing.
class MeshError : public Error {
 public:
  MeshError(std::size_t item, const std::string& message) : Error(message), item_(item) {}
  MeshError(Face face, const std::string& message) : MeshError(face.value(), message) {}

  std::size_t item() const { return item_; }

 private:
  std::size_t item_;
};

/// Vertices as a message shows them: `["a", "b", "c"]`, cut short if there are many.
std::string quoted_list(const VertexList& vertices, std::span<const Vertex> list);
std::string quoted_edge(const VertexList& vertices, Vertex from, Vertex to);

}  // namespace showwork
