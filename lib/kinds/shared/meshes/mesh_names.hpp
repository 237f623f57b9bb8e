#pragma once

#include "kinds/shared/meshes/elements.hpp"
#include "marking/marker/part.hpp"

namespace showwork {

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
