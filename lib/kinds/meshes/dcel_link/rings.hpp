#pragma once

#include <cstddef>
#include <vector>

#include "math/mesh/dcel.hpp"

// Walks about a vertex and about an edge, each in time proportional to its output. The working
// prints them as pseudocode (narrate_rings.cpp), so change the two together.

namespace showwork::dcel_link {

struct Link {
  /// A half-edge out of the vertex, and how many edges the face on its left added.
  struct Stage {
    HalfEdge spoke;
    std::size_t added;
  };

  Vertex center;
  std::vector<HalfEdge> edges;  // Counterclockwise about the center.
  std::vector<Stage> stages;
  bool closed;
};

Link link(const Dcel& mesh, Vertex v);

struct EdgeNeighbors {
  HalfEdge edge;
  /// The other half-edges out of its destination, then those out of its origin, counterclockwise.
  /// The neighbours are their destinations.
  std::vector<HalfEdge> spokes;
};

EdgeNeighbors edge_neighbors(const Dcel& mesh, HalfEdge e);

}  // namespace showwork::dcel_link
