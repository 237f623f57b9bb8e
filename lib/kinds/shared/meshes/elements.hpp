#pragma once

#include <optional>
#include <span>
#include <utility>

#include "kinds/framework/legacy.hpp"
#include "math/mesh/build.hpp"
#include "math/mesh/dcel.hpp"
#include "output/solution/shape.hpp"
#include "output/solution/steps.hpp"
#include "output/solution/text.hpp"
#include "output/solution/value.hpp"

// How the parts of a mesh appear in the working and in the answers, in every kind alike.

namespace showwork {

namespace shape {

/// `(u, v)`, or a label.
Shape half_edge();

}  // namespace shape

/// Its label, "e0" or "e0.twin", if its edge has one, and otherwise `[origin, destination]`.
Value half_edge_value(const Dcel& mesh, HalfEdge e);
List half_edge_values(const Dcel& mesh, std::span<const HalfEdge> edges);

Text vertex_text(const Dcel& mesh, Vertex v);
/// As an answer has it: `e0`, or `(u, v)`.
Text half_edge_text(const Dcel& mesh, HalfEdge e);
/// With its ends in any case: `e0 = (u, v)`, or `(u, v)`.
Text half_edge_in_full(const Dcel& mesh, HalfEdge e);
/// `[a, b, c]`, cut short if it has many corners; or "obstacle".
Text face_text(const Dcel& mesh, Face f);

/// Gives the warning `faces-turned`, if it holds.
void warn_of_turned_faces(const BuiltMesh& mesh, Findings& findings);

}  // namespace showwork
