#pragma once

#include "core/base/index.hpp"
#include "math/mesh/listing.hpp"

namespace showwork {

/// A straight edge between two distinct vertices in the plane.
struct Stroke {
  Vertex from;
  Vertex to;
  std::size_t item;  // What a MeshError about it points at.
};

using StrokeId = Index<struct StrokeTag>;
using Strokes = IndexedVector<StrokeId, Stroke>;

/// Throws MeshError unless the strokes meet only at vertices that they share.
///
/// Returns, for each stroke, the one just below its left end, or an invalid index. Left and right
/// follow the order of points, as if the plane were turned slightly clockwise: a vertical stroke
/// has its left end at the bottom. This is Shamos and Hoey's sweep, in O(n log n) time.
IndexedVector<StrokeId, StrokeId> sweep(const Strokes& strokes, const VertexList& vertices);

}  // namespace showwork
