#pragma once

#include "math/mesh/dcel.hpp"

// Routes from triangle to triangle of a navigation mesh.

namespace showwork {

/// The edges that are between two faces.
std::vector<HalfEdge> inner_edges(const Dcel& mesh);

/// The triangles of a plane mesh that hold `point`, inside or on their outline.
std::vector<Face> triangles_at(const Dcel& mesh, const Point& point);

struct Corridor {
  std::vector<Face> triangles;
  std::vector<HalfEdge> edges;  // One between each two; from its alphabetically earlier vertex.
};

/// For each triangle, the fewest edges to cross to get there; none if there is no way.
using Hops = IndexedVector<Face, std::optional<std::size_t>>;

/// A node for each triangle of a mesh, which must outlive this, and a link across each open edge.
class DualGraph {
 public:
  DualGraph(const Dcel& mesh, std::span<const HalfEdge> open_edges);

  struct Link {
    HalfEdge edge;  // From its alphabetically earlier vertex.
    Face beyond;
  };

  /// In the order of their edges.
  std::vector<Link> links(Face triangle) const;

  Hops hops_from(std::span<const Face> sources) const;

  /// Of the routes that cross the fewest edges, the one whose list of edges is alphabetically
  /// first.
  std::optional<Corridor> route(std::span<const Face> starts, std::span<const Face> goals) const;

 private:
  const Dcel* mesh_;
  IndexedVector<HalfEdge, bool> open_;
};

}  // namespace showwork
