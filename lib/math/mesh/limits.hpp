#pragma once

#include <cstddef>
#include <limits>

#include "core/number/point.hpp"

namespace showwork {

namespace limits {

inline constexpr std::size_t mesh_vertices = 10'000'000;
/// Of all faces of an OFF or OBJ file together. A problem file is held by `json_values`.
inline constexpr std::size_t mesh_corners = 30'000'000;

}  // namespace limits

/// How large a mesh a kind takes. It is held to this as its vertices are read, before the slower
/// work of fitting its faces together.
struct MeshLimits {
  std::size_t vertices = limits::mesh_vertices;
  std::size_t digits = std::numeric_limits<std::size_t>::max();  // Of each x and y, all together.
};

class VertexTally {
 public:
  explicit VertexTally(const MeshLimits& limits) : limits_(limits) {}

  // Each throws Error if it takes the mesh past a limit.
  void add_vertex();
  void add_digits(const Point& point);

  std::size_t vertices() const { return vertices_; }

 private:
  MeshLimits limits_;
  std::size_t vertices_ = 0;
  std::size_t digits_ = 0;
};

}  // namespace showwork
