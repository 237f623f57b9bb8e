#pragma once

#include "kinds/navigation/window_offset/solve.hpp"
#include "kinds/shared/meshes/mesh_names.hpp"

namespace showwork::window_offset {

/// What marking looks up about an Instance, which must outlive this. Nothing is solved until it is
/// first needed. Copies share the solution, and so may threads.
class Reference {
 public:
  explicit Reference(const Instance& instance)
      : names_(instance.mesh.dcel), analysis_([&instance] { return analyse(instance); }) {}

  const Dcel& mesh() const { return names_.mesh(); }
  const MeshNames& names() const { return names_; }
  const Analysis& analysis() const { return *analysis_; }

  /// The half-edge that an answer names, if it lies between two triangles.
  std::optional<HalfEdge> inner(const HalfEdgeName& half_edge) const;

  // Each of these takes an inner half-edge, in either direction.

  const Window& window(HalfEdge e) const { return analysis().windows[position(e)]; }
  /// The end at its origin.
  const End& end(HalfEdge e) const;
  const ClearStretches& clear(HalfEdge e) const { return analysis().clear[position(e)]; }
  bool has_wrong_window(HalfEdge e) const { return !agree(window(e), clear(e)); }

 private:
  std::size_t position(HalfEdge e) const;

  MeshNames names_;
  Lazy<Analysis> analysis_;
};

// docs/kinds/window-offset.md states the rule of each judge.

/// A Fault's subject is the row's half-edge, and the name of the obstacle edge's other end.
Judge offsets_judge(const Reference& reference);

/// Whether an edge's clear stretches are accepted in place of its window.
enum class Truth { counts, does_not_count };

/// How the student wrote the ends, and so how they were rounded. A judge always gets fractions.
enum class Unit { fraction, distance };

/// For `windows` and `clear`. A Fault's subject is the half-edge that leaves the wrong end.
Judge stretches_judge(const Reference& reference, Truth truth, Unit unit = Unit::fraction);

Judge route_judge(const Reference& reference);

}  // namespace showwork::window_offset
