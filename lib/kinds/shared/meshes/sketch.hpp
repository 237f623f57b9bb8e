#pragma once

#include "core/base/random.hpp"
#include "math/mesh/build.hpp"
#include "output/solution/value.hpp"

// A plane mesh while a generator makes it: on small whole coordinates, and without names.

namespace showwork {

using Peg = Vector2<int>;

/// Positive if `c` is to the left of the line from `a` to `b`: twice the triangle's area.
inline int turn(const Peg& a, const Peg& b, const Peg& c) { return cross(b - a, c - a); }

/// Whether each of the segments ab and cd passes from one side of the other to its other side.
bool cut_each_other(const Peg& a, const Peg& b, const Peg& c, const Peg& d);

/// Whether `point` is at least `halves` / 2 from the segment ab.
bool keeps_off(const Peg& point, const Peg& a, const Peg& b, int halves);

inline Point to_point(const Peg& peg) { return {peg.x, peg.y}; }
/// The coordinates must be small and whole.
Peg to_peg(const Point& point);

/// Up to `count` pegs from the origin to `corner`, of so many that are thrown. The square of the
/// distance between any two is at least `apart`.
std::vector<Peg> scatter(std::size_t count, Peg corner, int apart, int throws, Random& random);

struct Sketch {
  /// Positions in `pegs`.
  using Corners = std::vector<std::size_t>;
  using Side = std::pair<std::size_t, std::size_t>;

  /// The most that can be named.
  static constexpr int most_pegs = 20;

  std::vector<Peg> pegs;
  std::vector<Corners> faces;  // Counterclockwise.

  std::size_t add(const Peg& peg);
  /// The sides of every face, each with the face on its left.
  std::vector<Side> sides() const;
  /// The sides with no face on their right.
  std::vector<Side> boundary() const;
  /// The least and the greatest coordinates.
  std::pair<Peg, Peg> bounds() const;
};

/// One attempt at a disk of convex faces with three to five corners, none of them very thin.
std::optional<Sketch> random_mesh(std::size_t vertices, Random& random);

/// The mesh, moved to touch the axes, with letters for names. Neither the names nor the order of
/// the faces shows how it was made.
BuiltMesh named_at_random(const Sketch& sketch, Random& random);

/// A plane mesh as the value of a problem's key `mesh`.
Value mesh_value(const Dcel& mesh);

}  // namespace showwork
