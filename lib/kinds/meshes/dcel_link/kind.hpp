#pragma once

#include "kinds/shared/meshes/elements.hpp"
#include "kinds/shared/procedures/procedure.hpp"

namespace showwork::dcel_link {

/// A mesh, and where to walk on it.
struct Instance {
  BuiltMesh mesh;  // It is empty if only procedures are asked for.
  std::optional<Vertex> link;
  std::optional<HalfEdge> edge;
  std::optional<Segment> segment;
  bool boundary_vertices = false;
  /// The procedures that are asked for.
  std::vector<std::pair<AnswerName, procedures::Task>> tasks;

  bool has_mesh() const { return mesh.dcel.vertices().size() > 0; }
  bool has_walk() const { return link || edge || segment; }
};

inline Shape optional_count() { return shape::count().or_omitted(); }

struct Counts {
  std::size_t vertices = 0;
  std::size_t edges = 0;
  std::size_t faces = 0;
  std::size_t boundaries = 0;
  std::size_t components = 0;
  Number characteristic;

  static constexpr std::tuple fields{
      field("vertices", &Counts::vertices),
      field("edges", &Counts::edges),
      field("faces", &Counts::faces),
      field("boundaries", &Counts::boundaries, optional_count),
      field("components", &Counts::components, optional_count),
      field("characteristic", &Counts::characteristic, optional_count)};
};

struct Answers {
  Answer<Counts, "euler"> euler;
  Answer<HalfEdgeNames, "link"> link;
  Answer<bool, "closed"> closed;
  Answer<Names, "edge_neighbors"> edge_neighbors;
  Answer<HalfEdgeNames, "crossings"> crossings;
  Answer<std::string, "link_procedure"> link_procedure;
  Answer<std::string, "edge_neighbors_procedure"> edge_neighbors_procedure;
  Answer<std::string, "crossings_procedure"> crossings_procedure;
  std::vector<Warning> warnings;
};

// The working prints the three walks as pseudocode (explain.cpp), so change both together.

/// The sides of the face on the left of `spoke` that do not touch its origin; none of an obstacle.
HalfEdges far_sides(const Dcel& mesh, HalfEdge spoke);
/// Counterclockwise around `v`. It is closed unless `v` is on the boundary.
HalfEdges link(const Dcel& mesh, Vertex v);

/// The other half-edges out of the destination of `e`, then those out of its origin,
/// counterclockwise. The neighbours of `e` are their destinations.
HalfEdges neighbor_spokes(const Dcel& mesh, HalfEdge e);
Names destinations(const Dcel& mesh, const HalfEdges& spokes);

/// A face of the mesh, or none for everything outside it: the outer face and the holes are one
/// region to the walk, because a segment may leave by one boundary and come back by another.
using Region = std::optional<Face>;

struct Crossing {
  HalfEdge edge;      // With the region that is being left on its left.
  Rational fraction;  // Of the way along the segment.
  Region entered;
};

struct Walk {
  Segment segment;
  Region start;  // Where the segment begins. It has no meaning if the length is 0.
  std::vector<Crossing> crossings;
};

/// Follows a segment from face to face across a plane mesh. A vertex on its line counts as being to
/// its right, and an edge that it only begins or ends on is not crossed.
///
/// One pass over the edges finds the first face. After that, each region that the segment enters
/// has its sides tested once, however often it is entered.
Walk walk(const Dcel& mesh, const Segment& segment);

/// `walk` is that of the segment, if there is one.
Answers answers_of(const Instance& instance, const EulerCounts& counts, const Walk& walk);

// Each gives no figure if there is too much to draw. A walk has a frame for each row of its table.

/// Only for a whole plane mesh: showing just the relevant part would give the answer away.
std::optional<Figure> question_figure(const Instance& instance);
std::optional<Figure> link_figure(const Dcel& mesh, Vertex v);
std::optional<Figure> neighbors_figure(const Dcel& mesh, HalfEdge e);
std::optional<Figure> walk_figure(const Dcel& mesh, const Walk& walk);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::dcel_link
