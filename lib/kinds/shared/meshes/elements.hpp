#pragma once

#include "kinds/framework/answer_types.hpp"
#include "marking/marker/rubric.hpp"
#include "math/mesh/build.hpp"
#include "output/solution/solution.hpp"

// The parts of a mesh, and how they appear in questions, in the working and in answers.

namespace showwork {

using HalfEdges = std::vector<HalfEdge>;

/// The half-edges that `step` passes between `first` and `last`, which it must reach.
template <class Step>
HalfEdges passed_between(HalfEdge first, HalfEdge last, Step step) {
  HalfEdges passed;
  for (HalfEdge e = step(first); e != last; e = step(e)) passed.push_back(e);
  return passed;
}

/// The same, counterclockwise around their common origin, and around their common face.
HalfEdges spokes_between(const Dcel& mesh, HalfEdge first, HalfEdge last);
HalfEdges sides_between(const Dcel& mesh, HalfEdge first, HalfEdge last);
std::vector<Face> obstacle_faces(const Dcel& mesh);
/// The half-edges that have an obstacle on their left.
HalfEdges obstacle_sides(const Dcel& mesh);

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
/// "e0, (u, v)". The middle of a long list is left out.
Text edges_in_turn(const Dcel& mesh, const HalfEdges& edges);
/// Each as in a sentence: "a, b and c". A long list is cut short.
Text some_vertices(const Dcel& mesh, const std::vector<Vertex>& vertices);
Text some_edges(const Dcel& mesh, const HalfEdges& edges);
Text some_faces(const Dcel& mesh, const std::vector<Face>& faces);

/// For a question: the vertices, the faces or the edges as they were given, and the labels.
void state_mesh(const BuiltMesh& mesh, Steps& steps);

/// The warning `faces-turned`, if it applies.
std::vector<Warning> warnings_about(const BuiltMesh& mesh);

/// In all the code from step `begin` on, calls a variable of our pseudocode `word` if its `letter`
/// is also a vertex or a half-edge.
void rename_variable(const Dcel& mesh, const std::string& letter, std::string_view word,
                     Steps& steps, std::size_t begin);

/// Looks up the vertices and half-edges in a student's answers. It is cheap to copy, and the
/// mesh must outlive it.
class MeshNames {
 public:
  explicit MeshNames(const Dcel& mesh);

  const Dcel& mesh() const { return *mesh_; }
  /// The vertices, and as labels each `e0` and `e0.twin`.
  std::shared_ptr<const Lexicon> lexicon() const;
  /// How to write a half-edge, for the head of a sheet.
  Text convention() const;

  /// The half-edge that a label or a pair of vertices names; none if no edge joins the pair.
  std::optional<HalfEdge> find(const HalfEdgeName& half_edge) const;
  /// The same; the value may be "none".
  std::optional<HalfEdge> find(const Value& half_edge) const;
  /// As the key would write it, so that `e0`, `e1.twin` and `(u, v)` are equal if they name the
  /// same half-edge.
  Value tidy(const Value& half_edge) const;
  Value tidy_each(const Value& half_edges) const;
  /// A tidy half-edge in the other direction. One that is not in the mesh stays as it is.
  Value twin(const Value& half_edge) const;
  /// For a plane mesh. Two vertices that no edge joins get a line too.
  Polylines strokes(const Value& half_edges) const;
  /// Holds for a tidy half-edge and itself or its twin.
  Same either_way() const;

 private:
  using Labels = std::map<std::string, HalfEdge>;

  const Dcel* mesh_;
  std::shared_ptr<const Labels> labels_;
};

}  // namespace showwork
