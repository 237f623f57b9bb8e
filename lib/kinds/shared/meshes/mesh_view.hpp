#pragma once

#include "kinds/shared/meshes/elements.hpp"

namespace showwork {

/// Where some faces of a mesh, which must outlive this, lie in a figure. It places half-edges and
/// not vertices, because a surface that is cut open to lie flat may show a vertex twice.
///
/// Each way of making one gives none if the figure would be unreadable.
class MeshView {
 public:
  struct Stroke {
    Spot from;
    Spot to;

    Spot at(double fraction) const { return from + fraction * (to - from); }
    Stroke reversed() const { return {to, from}; }
    bool operator==(const Stroke&) const = default;
  };

  /// All of a plane mesh.
  static std::optional<MeshView> whole(const Dcel& mesh);
  /// Those faces of a plane mesh, where they are.
  static std::optional<MeshView> in_place(const Dcel& mesh, std::span<const Face> faces);
  /// The faces around a vertex, or around the two ends of an edge, with their rim on a circle.
  /// `spokes` are the half-edges from there to the rim, counterclockwise.
  static std::optional<MeshView> laid_flat(const Dcel& mesh, std::span<const HalfEdge> spokes);

  const Dcel& mesh() const { return *mesh_; }
  /// Whether it was made by `whole`.
  bool is_whole() const { return is_whole_; }
  Extent extent() const;
  /// A face on one side of `e` must be in view.
  Stroke stroke(HalfEdge e) const;
  /// The same, as a line to draw.
  Spots line(HalfEdge e) const { return {stroke(e).from, stroke(e).to}; }
  Spots outline(Face f) const;

  /// Hatches them, or they would look like faces. Only a whole mesh has any.
  void draw_holes(Drawing& drawing) const;
  /// With an arrowhead and its label on each half-edge that has one.
  void draw_edges(Drawing& drawing) const;
  /// Each is a named dot, except `ringed`.
  void draw_vertices(Drawing& drawing, std::optional<Vertex> ringed = {}) const;
  /// An arrow beside `e`, on the side of its face.
  void draw_half_edge(Drawing& drawing, HalfEdge e, std::string text, Pen pen) const;
  /// An arrow along `e`, with the number of that position in a list.
  void draw_spoke(Drawing& drawing, HalfEdge e, std::size_t position, Line weight) const;

 private:
  explicit MeshView(const Dcel& mesh) : mesh_(&mesh) {}

  std::map<Spot, Vertex> corners() const;
  void place_edge(HalfEdge e, const Stroke& stroke);

  const Dcel* mesh_;
  std::map<HalfEdge, Stroke> strokes_;
  bool is_whole_ = false;
};

/// "(3)" for the item at position 2. The brackets tell it from a vertex whose name is a number.
std::string ordinal_label(std::size_t position);

}  // namespace showwork
