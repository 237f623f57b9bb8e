#pragma once

#include <vector>

#include "core/number/number.hpp"
#include "kinds/navigation/window_offset/stretch.hpp"
#include "math/mesh/dcel.hpp"

// The course's method, parts (b) to (e). An inner edge is one between two triangles.

namespace showwork::window_offset {

/// The inner half-edges out of the two ends of `e`, which has the obstacle on its left. Each list
/// is counterclockwise.
struct Spokes {
  std::vector<HalfEdge> of_origin;
  std::vector<HalfEdge> of_destination;

  /// The list L.
  std::vector<HalfEdge> all() const;
};

/// Takes time proportional to their number.
Spokes spokes(const Dcel& mesh, HalfEdge e);

/// How far along an inner half-edge the agent must be to keep r from one wall at its origin.
struct Offset {
  HalfEdge wall;
  Vertex far_end;  // Of the wall.
  bool acute;
  Number sine;  // Of the angle between the two if it is acute, and otherwise 1.
  Number distance;
};

/// `wall` must begin or end at the origin of `edge`.
Offset offset_from(const Dcel& mesh, HalfEdge edge, HalfEdge wall, const Number& radius);

/// One end of an inner edge.
struct End {
  HalfEdge edge;                   // It points away from this end.
  std::vector<Offset> candidates;  // Two, by `far_end`; or none, at a vertex inside the mesh.

  /// The candidate with the larger offset. There must be one.
  const Offset& winner() const;
  Number offset() const { return candidates.empty() ? 0 : winner().distance; }
};

End end_at_origin(const Dcel& mesh, HalfEdge edge, const Number& radius);

/// What the offsets at its two ends leave of an inner edge.
struct Window {
  End first;
  End last;
  Stretch stretch;  // It runs backwards unless `open`.
  bool open;

  /// From the alphabetically earlier vertex.
  HalfEdge edge() const { return first.edge; }
};

Window window_between(const Dcel& mesh, End first, End last);
Window window_on(const Dcel& mesh, HalfEdge edge, const Number& radius);

std::vector<HalfEdge> inner_edges(const Dcel& mesh);

/// One for each inner edge, open or not, in the order of the edges.
std::vector<Window> find_windows(const Dcel& mesh, const Number& radius);

std::vector<HalfEdge> open_edges(const std::vector<Window>& windows);

}  // namespace showwork::window_offset
