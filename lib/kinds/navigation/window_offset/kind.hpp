#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/meshes/elements.hpp"
#include "kinds/shared/plane/scene.hpp"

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

// These four are for a problem that has a mesh. The four below add what is asked about a procedure.
Answers solve_mesh(const Instance& instance);
Answers solve_and_explain_mesh(const Instance& instance, Steps& steps);
Question question_on_mesh(const Instance& instance, const Asked& asked);
void mark_mesh(const Instance& instance, Rubric& rubric);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::window_offset
