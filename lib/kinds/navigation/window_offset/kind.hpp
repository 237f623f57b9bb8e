#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/meshes/elements.hpp"
#include "kinds/shared/plane/scene.hpp"
#include "math/mesh/dual_graph.hpp"

namespace showwork::window_offset {

struct Instance {
  /// In the plane, and of triangles. It is empty if only the procedure is asked for.
  BuiltMesh mesh;
  Number radius;
  std::optional<HalfEdge> edge;  // It has the obstacle on its left.
  std::optional<Ends> trip;
  bool asks_procedure = false;

  bool has_mesh() const { return mesh.dcel.vertices().size() > 0; }
};

/// The offsets along a half-edge, by the other end of each obstacle edge at its origin.
struct OffsetRow {
  HalfEdgeName edge;
  ByName<Number> by;

  static constexpr std::tuple fields{field("edge", &OffsetRow::edge), field("by", &OffsetRow::by)};
};

/// A part of an edge, in fractions of the way from its origin.
struct StretchRow {
  HalfEdgeName edge;
  Number from;
  Number to;

  static constexpr std::tuple fields{field("edge", &StretchRow::edge),
                                     field("from", &StretchRow::from),
                                     field("to", &StretchRow::to)};
};

using OffsetRows = std::vector<OffsetRow>;
using StretchRows = std::vector<StretchRow>;

struct Answers {
  Answer<HalfEdgeName, "previous"> previous;
  Answer<HalfEdgeName, "next"> next;
  Answer<HalfEdgeNames, "spokes"> spokes;
  Answer<OffsetRows, "offsets"> offsets;
  Answer<StretchRows, "windows"> windows;
  Answer<StretchRows, "clear"> clear;
  Answer<bool, "reachable"> reachable;
  Answer<std::optional<HalfEdgeNames>, "route"> route;
  Answer<bool, "truly_reachable"> truly_reachable;
  Answer<std::string, "spokes_procedure"> spokes_procedure;
  std::vector<Warning> warnings;
};

/// The answers that are in doubt where the course's method is wrong.
inline constexpr std::initializer_list<AnswerName> doubted_answers{
    &Answers::windows, &Answers::clear, &Answers::reachable, &Answers::route,
    &Answers::truly_reachable};

// The obstacles (obstacles.cpp). Floating point only skips what is far away, before an exact test.

/// Everything within `radius` of a segment. The radius has room for every rounding error below.
struct Capsule {
  Spot from;
  Spot to;
  double radius = 0;

  static Capsule around(const Segment& segment);
  static Capsule around(const RealPoint& point);

  /// Holds what lies between two fractions of the way along.
  Capsule part(const Number& first, const Number& last) const;
  Capsule grown(const Number& margin) const;
};

/// The points p with (p − origin) · normal > 0.
struct HalfPlane {
  Spot origin;
  Spot normal;
  double normal_length = std::hypot(normal.x, normal.y);

  bool surely_holds(const Capsule& capsule) const;
};

/// A part of an obstacle's outline: a vertex, or an obstacle edge without its ends; or nothing.
struct Feature {
  Vertex corner;
  HalfEdge wall;  // It has the obstacle on its left.

  bool valid() const { return corner.valid() || wall.valid(); }

  friend auto operator<=>(const Feature&, const Feature&) = default;
};

/// How near a point is to an obstacle.
struct Proximity {
  Number squared_distance;
  Feature feature;

  friend auto operator<=>(const Proximity&, const Proximity&) = default;
};

/// The obstacle edges of a plane mesh, which must outlive this. Each is the half-edge that has the
/// obstacle on its left, and is called a wall.
class Obstacles {
 public:
  explicit Obstacles(const Dcel& mesh);

  const Dcel& mesh() const { return *mesh_; }
  const HalfEdges& walls() const { return walls_; }

  /// Calls `visit` with each wall that may meet `reach`, those nearest to its spine first. It skips
  /// any group of walls whose capsule is `needless`. What `visit` finds may shrink `reach` and make
  /// more groups needless.
  void search(const Capsule& reach, const Callback<void(HalfEdge)>& visit,
              const Callback<bool(const Capsule&)>& needless = {}) const;

  /// A tie goes to the alphabetically first vertex, or else to the first edge.
  Proximity nearest(const RealPoint& point) const;

 private:
  /// A node of a tree of capsules. Boxes would not work: the box of a long slanting edge, as in a
  /// fan of triangles, holds much of the mesh. A node's first child follows it.
  struct Branch {
    Capsule bounds;
    std::size_t second_child = 0;  // 0 in a leaf.
    HalfEdge wall;
  };

  void build(std::span<Branch> leaves);

  const Dcel* mesh_;
  HalfEdges walls_;
  std::vector<Branch> nodes_;
};

/// The part of `wall` that is nearest to `point`.
Feature facing_part(const Dcel& mesh, HalfEdge wall, const RealPoint& point);

/// The displacement from the origin of `e` to its destination.
inline Point direction(const Dcel& mesh, HalfEdge e) {
  return mesh.position(mesh.dest(e)) - mesh.position(mesh.org(e));
}

inline Number edge_length(const Dcel& mesh, HalfEdge e) { return length(direction(mesh, e)); }

/// The point a fraction of the way along `e`.
inline RealPoint point_along(const Dcel& mesh, HalfEdge e, const Number& fraction) {
  return to_real(mesh.position(mesh.org(e))) + fraction * to_real(direction(mesh, e));
}

/// A point on an edge, and the feature that it is exactly r from, if that is why it matters.
struct Mark {
  Number fraction;  // Of the way from the edge's origin.
  Feature cause;
};

/// A part of an edge.
struct Stretch {
  Mark from;
  Mark to;
};

// The course's method (solve.cpp). An inner edge is one between two triangles.

/// The list L: the inner half-edges out of the origin of `e`, and then those out of its
/// destination, counterclockwise. `e` has the obstacle on its left. The time is proportional to L.
HalfEdges spokes(const Dcel& mesh, HalfEdge e);

/// How far along an inner half-edge the agent must be to keep r from one wall at its origin.
struct Offset {
  HalfEdge edge;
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

  /// The one with the larger offset, by the sines, which are exact even if the radius is not.
  const Offset& winner() const { return *std::ranges::min_element(candidates, {}, &Offset::sine); }
  Number offset() const { return candidates.empty() ? 0 : winner().distance; }
};

End end_at_origin(const Dcel& mesh, HalfEdge edge, const Number& radius);

/// The points of one edge that are at least r from every obstacle: closed stretches, in order.
using ClearStretches = std::vector<Stretch>;

/// What the offsets at its two ends leave of an inner edge.
struct Window {
  End first;
  End last;
  Stretch stretch;  // It runs backwards unless `open`.
  bool open;
  // `analyse` fills these in.
  ClearStretches clear;
  bool is_wrong = false;

  /// From the alphabetically earlier vertex.
  HalfEdge edge() const { return first.edge; }
};

/// One for each inner edge, open or not, in the order of the edges.
std::vector<Window> find_windows(const Dcel& mesh, const Number& radius);
HalfEdges open_edges(const std::vector<Window>& windows);
/// The ends that are on an obstacle.
std::vector<const End*> obstacle_ends(const std::vector<Window>& windows);

// The true answers, and how they differ from the course's (truth.cpp).

/// Finds the clear stretches of its edge, and whether they are other than the window.
void check_window(const Obstacles& obstacles, const Number& radius, Window& window);

/// The shortest segment from an obstacle vertex to a wall.
struct Gap {
  Vertex corner;
  HalfEdge wall;
  Point foot;  // Its end on the wall.
  Rational squared_width;

  Number width() const { return sqrt(Number(squared_width)); }
};

/// A closed chain of walls and of gaps narrower than 2r, which no disk can cross, with the start on
/// one side and the goal on the other. These are its gaps, if walls are not enough. The first is
/// the widest, and is as narrow as any barrier allows.
using Barrier = std::vector<Gap>;

/// None exactly if a disk can go from one end of `trip` to the other. Both must be at least
/// `radius` from every obstacle, and `radius` above 0.
std::optional<Barrier> find_barrier(const Obstacles& obstacles, const Number& radius,
                                    const Segment& trip);

/// The parts of the window that are too near an obstacle, in order.
std::vector<Stretch> blocked_parts(const Window& window);
/// A fraction with few digits, near the middle of the stretch.
Number witness_of(const Stretch& stretch);
/// The ends of the window whose offset covers clear points. That happens only where the winning
/// wall ends before the point on its line that the offset r/sin θ is measured from.
std::vector<End> overcautious_ends(const Window& window);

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
  bool truly_reachable() const { return ends_fit() && !barrier; }
  bool differ() const { return route.has_value() != truly_reachable(); }
};

/// Everything that is found about an Instance, which must outlive it.
struct Analysis {
  const Instance& instance;
  Obstacles obstacles;
  std::vector<Window> windows;
  std::optional<Verdicts> verdicts;

  const Dcel& mesh() const { return instance.mesh.dcel; }
  const Number& radius() const { return instance.radius; }
  /// That of an inner half-edge, in either direction.
  const Window& window(HalfEdge e) const;
  std::vector<const Window*> wrong() const;
  bool method_differs() const {
    return any_of(windows, &Window::is_wrong) || (verdicts && verdicts->differ());
  }
};

Analysis analyse(const Instance& instance);

OffsetRows offset_rows(const Analysis& analysis);
StretchRows clear_rows(const Analysis& analysis);
/// The windows that are left if each end on an obstacle has the offset that `offset` gives it.
StretchRows windows_by(const Analysis& analysis, const Callback<Number(const End&)>& offset);
/// The route across those edges, if there is one. There must be verdicts.
std::optional<HalfEdgeNames> route_across(const Analysis& analysis, const HalfEdges& open_edges);
Answers answers_of(const Analysis& analysis);

// The question and the working, for a problem that has a mesh (explain.cpp, explain_trip.cpp).

Question question_on_mesh(const Instance& instance, const Asked& asked);
void explain_mesh(const Analysis& analysis, Steps& steps);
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

// Marking (judges.cpp, marking.cpp). docs/kinds/window-offset.md states the rule of each judge.

/// What marking looks up about an Instance, which must outlive this. Nothing is solved until it is
/// first needed. Copies share the solution, and so may threads.
class Reference : public MeshNames {
 public:
  explicit Reference(const Instance& instance)
      : MeshNames(instance.mesh.dcel), analysis_([&instance] { return analyse(instance); }) {}

  const Analysis& analysis() const { return *analysis_; }
  const Verdicts& verdicts() const { return analysis().verdicts.value(); }
  /// The half-edge that an answer names, if it lies between two triangles.
  std::optional<HalfEdge> inner(const HalfEdgeName& half_edge) const;
  // These take an inner half-edge, in either direction.
  const Window& window(HalfEdge e) const { return analysis().window(e); }
  /// The end at its origin.
  const End& end(HalfEdge e) const {
    return window(e).edge() == e ? window(e).first : window(e).last;
  }

 private:
  Lazy<Analysis> analysis_;
};

/// Whether an edge's clear stretches are accepted in place of its window.
enum class Truth { counts, does_not_count };

/// How the student wrote the ends, and so how they were rounded. A judge always gets fractions.
enum class Unit { fraction, distance };

/// For `windows` and `clear`. A Fault's subject is the half-edge that leaves the wrong end.
Judgement judge_stretches(const Reference& reference, Truth truth, Unit unit, const Value& written,
                          const Value& key, const Standard& standard);
Judgement judge_route(const Reference& reference, const Value& given, const Value& right,
                      const Standard& standard);
/// A Fault's subject is the row's half-edge, and the name of the obstacle edge's other end.
Judgement judge_offsets(const Reference& reference, const Value& written, const Value& right,
                        const Standard& standard);
void mark_mesh(const Instance& instance, Rubric& rubric);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::window_offset
