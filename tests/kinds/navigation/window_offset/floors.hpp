#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/base/random.hpp"
#include "math/mesh/build.hpp"

// Navigation meshes for the tests, held as plain lists so that a check need not trust the DCEL.

namespace showwork::window_offset {

struct Floor {
  using Triangle = std::array<std::size_t, 3>;
  using Edge = std::pair<std::size_t, std::size_t>;

  std::vector<Point> points;
  std::vector<Triangle> triangles;  // Counterclockwise.

  /// The triangles at each edge, whose lower vertex comes first.
  std::map<Edge, std::vector<std::size_t>> edges() const;
  std::vector<Segment> walls() const;
  /// Vertex i is named "i", behind `prefix`.
  BuiltMesh build(const std::string& prefix = "") const;
};

/// Whole coordinates from 0 to `floor_size`, with islands, inner vertices and thin triangles, and
/// often in several pieces.
Floor random_floor(Random& random);
inline constexpr int floor_size = 18;

/// A lattice with `columns` by `rows` cells of two triangles, whose sides are `across` and `up`.
Floor lattice(std::size_t columns, std::size_t rows, const Point& across, const Point& up);

}  // namespace showwork::window_offset
