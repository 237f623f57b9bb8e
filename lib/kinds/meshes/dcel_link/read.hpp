#pragma once

#include <optional>

#include "core/spec/keys.hpp"
#include "core/spec/node.hpp"
#include "math/geometry/predicates.hpp"
#include "math/mesh/build.hpp"

namespace showwork::dcel_link {

/// A mesh, and whichever questions were asked about it.
struct Instance {
  BuiltMesh mesh;
  std::optional<Vertex> link;
  std::optional<HalfEdge> edge;
  std::optional<Segment> segment;

  bool has_walk() const { return link || edge || segment; }
};

const KeySet& keys();

Instance read(Node problem);

}  // namespace showwork::dcel_link
