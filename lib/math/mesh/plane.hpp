#pragma once

#include "math/mesh/dcel.hpp"

// Whether faces with coordinates tile a part of the plane.
//
// If every face is a simple counterclockwise polygon, the number of faces over a point is the
// winding number of the mesh's boundary around it, since inner edges cancel. So it is enough to
// check each face alone, and then the boundary alone.

namespace showwork {

/// Whether a simple polygon runs clockwise.
bool runs_clockwise(std::span<const Vertex> ring, const VertexList& vertices);

/// Turns the faces that run clockwise, and returns them. Throws MeshError at one that is not a
/// simple polygon.
std::vector<Face> turn_counterclockwise(FaceList& faces, const VertexList& vertices);

/// Throws MeshError if the boundary touches itself or winds twice around any point.
void check_boundary(const Dcel& mesh);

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
