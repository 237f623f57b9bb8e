#pragma once

#include "kinds/navigation/window_offset/kind.hpp"
#include "kinds/navigation/window_offset/obstacles.hpp"
#include "math/mesh/dual_graph.hpp"

namespace showwork::window_offset {

/// A point on an edge, and the feature that it is exactly r from, if that is why it matters.
struct Mark {
  Number fraction;  // Of the way from the edge's origin.
  Feature cause;
};

/// For two marks that are not the two sides of one feature. If they have the same cause they are
/// surely equal, even where their fractions are approximate.
inline std::weak_ordering compare(const Mark& a, const Mark& b) {
  if (a.cause.valid() && a.cause == b.cause) return std::weak_ordering::equivalent;
  return a.fraction <=> b.fraction;
}

/// A part of an edge.
struct Stretch {
  Mark from;
  Mark to;
};

// The course's method (solve.cpp). An inner edge is one between two triangles.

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

/// One for each inner edge, open or not, in the order of the edges.
std::vector<Window> find_windows(const Dcel& mesh, const Number& radius);

std::vector<HalfEdge> open_edges(const std::vector<Window>& windows);
/// The ends that are on an obstacle.
std::vector<const End*> obstacle_ends(const std::vector<Window>& windows);

// The true answers, and how they differ from the course's (truth.cpp).

/// The points of one edge that are at least r from every obstacle: closed stretches, in order.
using ClearStretches = std::vector<Stretch>;

ClearStretches clear_stretches_on(const Obstacles& obstacles, HalfEdge edge, const Number& radius);

/// The shortest segment from an obstacle vertex to a wall.
struct Gap {
  Vertex corner;
  HalfEdge wall;
  Point foot;  // Its end on the wall.
  Rational squared_width;
};

/// A closed chain of walls and of gaps narrower than 2r, which no disk can cross, with the start on
/// one side and the goal on the other.
struct Barrier {
  /// The first is the widest, and is as narrow as any barrier allows. Empty if walls are enough.
  std::vector<Gap> gaps;
};

/// None exactly if a disk can go from `start` to `goal`. Both must be at least `radius` from every
/// obstacle, and `radius` above 0.
std::optional<Barrier> find_barrier(const Obstacles& obstacles, const Number& radius,
                                    const Point& start, const Point& goal);

bool agree(const Window& window, const ClearStretches& clear);

/// The parts of the window that are too near an obstacle, in order.
std::vector<Stretch> blocked_parts(const Window& window, const ClearStretches& clear);

/// A point that shows a part to be blocked.
struct Witness {
  Number fraction;
  Proximity obstacle;
};

/// Near the middle of the part, at a fraction with few digits.
Witness witness_of(const Obstacles& obstacles, HalfEdge edge, const Stretch& blocked);

/// The ends of the window whose offset covers clear points. That happens only where the winning
/// wall ends before the point on its line that the offset r/sin θ is measured from.
std::vector<End> overcautious_ends(const Window& window, const ClearStretches& clear);

/// The disk with its centre at the start or at the goal.
struct Placement {
  Point center;
  std::vector<Face> triangles;  // None if it is outside the mesh.
  Proximity obstacle;
  bool fits;
};

/// The course's verdict on a trip, and the true one.
struct Verdicts {
  Placement start;
  Placement goal;
  std::optional<Corridor> route;   // The course's.
  std::optional<Barrier> barrier;  // Searched for only if both ends fit.

  bool ends_fit() const { return start.fits && goal.fits; }
  bool reachable() const { return route.has_value(); }
  bool truly_reachable() const { return ends_fit() && !barrier; }
  bool differ() const { return reachable() != truly_reachable(); }
};

/// Everything that is found about an Instance, which must outlive it.
struct Analysis {
  Obstacles obstacles;
  Number radius;
  std::vector<Window> windows;
  std::vector<ClearStretches> clear;  // One for each of `windows`.
  std::vector<std::size_t> wrong;     // The positions at which `windows` and `clear` differ.
  std::optional<Verdicts> verdicts;

  const Dcel& mesh() const { return obstacles.mesh(); }
  bool method_differs() const { return !wrong.empty() || (verdicts && verdicts->differ()); }
};

Analysis analyse(const Instance& instance);

OffsetRows offset_rows(const Dcel& mesh, const std::vector<Window>& windows);
StretchRows clear_rows(const Analysis& analysis);
/// The windows that are left if each end on an obstacle has the offset that `offset` gives it.
StretchRows windows_by(const Analysis& analysis, const std::function<Number(const End&)>& offset);
/// The route across those edges, if there is one. There must be verdicts.
std::optional<HalfEdgeNames> route_across(const Analysis& analysis,
                                          std::span<const HalfEdge> open_edges);
Answers answers_of(const Instance& instance, const Analysis& analysis);

// The working (explain_trip.cpp).

/// The two ends, the dual graph and the route. There must be verdicts.
void explain_trip(const Analysis& analysis, Steps& steps);
/// Compares the course's answers with the true ones.
void explain_check(const Analysis& analysis, Steps& steps);
/// For the warning, if `analysis.method_differs()`.
Text how_it_differs(const Analysis& analysis);

// The figures (figures.cpp). Each gives none if the mesh is too large to draw.

std::optional<Figure> question_figure(const Instance& instance);

/// With a frame for each turn of the two loops that find the list L.
std::optional<Figure> spokes_figure(const Dcel& mesh, HalfEdge e);
/// With a frame for each inner edge.
std::optional<Figure> windows_figure(const Analysis& analysis);
/// There must be verdicts.
std::optional<Figure> route_figure(const Analysis& analysis);
/// The clear stretches, and the gaps that block the way.
std::optional<Figure> truth_figure(const Analysis& analysis);

}  // namespace showwork::window_offset
