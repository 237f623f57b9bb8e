#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/number/linear.hpp"

namespace showwork::limits {
inline constexpr std::size_t patch_quadrilaterals = 40'000;
/// A mesh's vertices, times the characters that the control points take to write exactly.
inline constexpr std::size_t patch_arithmetic = 20'000'000;
}  // namespace showwork::limits

namespace showwork::patch {

enum class Form { planar, bilinear, bicubic };

/// The control points of a Bézier patch, `[i][j]` with i along s. It is square.
using Net = std::vector<std::vector<Vector>>;

/// The net of origin + s·u + t·v.
Net parallelogram(const Vector& origin, const Vector& u, const Vector& v);

/// The quadrilaterals along s and along t.
struct Grid {
  std::size_t m;
  std::size_t n;

  std::size_t vertices() const { return (m + 1) * (n + 1); }
  std::size_t edges() const { return m * (n + 1) + (m + 1) * n; }
  std::size_t faces() const { return m * n; }
  std::size_t vertex(std::size_t i, std::size_t j) const { return i * (n + 1) + j; }
};

struct Instance {
  Form form;
  Net net;
  /// (s, t).
  std::optional<Vector> at;
  std::optional<Grid> samples;

  /// Whether its points have two coordinates, and so lie in the plane z = 0.
  bool is_flat() const { return origin().size() == 2; }

  // Of a planar patch.
  const Vector& origin() const { return net[0][0]; }
  Vector u() const { return net[1][0] - origin(); }
  Vector v() const { return net[0][1] - origin(); }
};

/// A patch at one place: each row of the net is blended along t, and the results along s.
struct Evaluation {
  std::vector<Vector> row_points;
  std::vector<Vector> row_slopes;
  Vector point;
  Vector along_s;
  Vector along_t;
};

Evaluation evaluate(const Net& net, const Vector& at);

/// Their cross product. Vectors in the plane have z = 0.
Vector normal_of(const Vector& along_s, const Vector& along_t);

struct QuadMesh {
  std::vector<Vector> vertices;
  /// Each ascending, and so is the list.
  std::vector<std::array<std::size_t, 2>> edges;
  /// Counterclockwise in the (s, t) square.
  std::vector<std::array<std::size_t, 4>> faces;
};

QuadMesh mesh_of(const Net& net, const Grid& grid);

}  // namespace showwork::patch
