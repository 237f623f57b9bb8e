#pragma once

#include "kinds/framework/answer_types.hpp"
#include "math/mesh/build.hpp"
#include "output/solution/solution.hpp"

// How a mesh and its parts appear in questions, in the working and in answers.

namespace showwork {

/// A half-edge in an answer. A student's may name no edge of the mesh.
struct HalfEdgeName {
  using Ends = std::array<std::string, 2>;

  /// A label, such as `e0` or `e0.twin`; or the origin and the destination.
  std::variant<std::string, Ends> spelling;

  bool operator==(const HalfEdgeName&) const = default;
};

using HalfEdgeNames = std::vector<HalfEdgeName>;

template <>
struct AnswerType<HalfEdgeName> {
  static Shape shape();
  static Value to_value(const HalfEdgeName& half_edge);
  static HalfEdgeName from_value(const Value& value);
};

/// A copy for an answer. It counts as work, because answers may repeat a long name many times.
std::string vertex_name(const Dcel& mesh, Vertex v);
/// Its label if its edge has one, and otherwise its ends.
HalfEdgeName half_edge_name(const Dcel& mesh, HalfEdge e);
HalfEdgeNames half_edge_names(const Dcel& mesh, std::span<const HalfEdge> edges);
Value half_edge_value(const Dcel& mesh, HalfEdge e);

Text vertex_text(const Dcel& mesh, Vertex v);
/// As in an answer: `e0`, or `(u, v)`.
Text half_edge_text(const HalfEdgeName& half_edge);
Text half_edge_text(const Dcel& mesh, HalfEdge e);
/// Always with its ends: `e0 = (u, v)`, or `(u, v)`.
Text half_edge_in_full(const Dcel& mesh, HalfEdge e);
/// `[a, b, c]`, cut short if it has many corners; or "obstacle".
Text face_text(const Dcel& mesh, Face f);
/// Each as in a sentence: "a, b and c". A long list is cut short.
Text some_vertices(const Dcel& mesh, const std::vector<Vertex>& vertices);
Text some_edges(const Dcel& mesh, const std::vector<HalfEdge>& edges);
Text some_faces(const Dcel& mesh, const std::vector<Face>& faces);

/// For a question: the vertices, the faces or the edges as they were given, and the labels.
void state_mesh(const BuiltMesh& mesh, Steps& steps);

/// The warning `faces-turned`, if it applies.
std::vector<Warning> warnings_about(const BuiltMesh& mesh);

}  // namespace showwork
