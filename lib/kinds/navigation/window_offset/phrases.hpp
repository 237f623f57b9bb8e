#pragma once

#include <vector>

#include "kinds/navigation/window_offset/stretch.hpp"
#include "kinds/shared/meshes/elements.hpp"
#include "output/solution/abridging.hpp"
#include "output/solution/steps.hpp"

// What the parts of the working share.

namespace showwork::window_offset {

/// "the obstacle vertex c", "the obstacle edge (a, b)".
inline Text feature_text(const Dcel& mesh, Feature feature) {
  return feature.corner.valid() ? "the obstacle vertex " + vertex_text(mesh, feature.corner)
                                : "the obstacle edge " + half_edge_text(mesh, feature.wall);
}

inline Text some_edges(const Dcel& mesh, const std::vector<HalfEdge>& edges) {
  return some_of(edges, [&](HalfEdge e) { return half_edge_text(mesh, e); });
}

}  // namespace showwork::window_offset
