#pragma once

#include <optional>
#include <vector>

#include "core/base/lazy.hpp"
#include "kinds/navigation/window_offset/analysis.hpp"
#include "kinds/shared/meshes/mesh_names.hpp"

namespace showwork::window_offset {

/// What marking looks up about an Instance, which must outlive this. Nothing is solved until it is
/// first needed, and threads may share it.
class Reference {
 public:
  explicit Reference(const Instance& instance)
      : instance_(&instance),
        names_(instance.mesh.dcel),
        analysis_([&instance] { return analyse(instance); }) {}

  const Instance& instance() const { return *instance_; }
  const Dcel& mesh() const { return names_.mesh(); }
  const MeshNames& names() const { return names_; }
  const Analysis& analysis() const { return *analysis_; }

  /// The half-edge that an answer names, if it lies between two triangles.
  std::optional<HalfEdge> inner(const Value& half_edge) const;
  /// Those of the rows of `windows`.
  std::vector<HalfEdge> edges_of(const List& rows) const;

  // Each of these takes an inner half-edge, in either direction.

  const Window& window(HalfEdge e) const { return analysis().windows[position(e)]; }
  /// The end at its origin.
  const End& end(HalfEdge e) const;
  /// Its clear stretches if they are not its window, and otherwise null.
  const ClearStretches* truth_unlike_window(HalfEdge e) const;

 private:
  std::size_t position(HalfEdge e) const;

  const Instance* instance_;
  MeshNames names_;
  Lazy<Analysis> analysis_;
};

}  // namespace showwork::window_offset
