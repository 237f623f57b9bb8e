#pragma once

#include <optional>

#include "geometry/predicates.hpp"
#include "mesh/build.hpp"
#include "spec/keys.hpp"
#include "spec/node.hpp"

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
