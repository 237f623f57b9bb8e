#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "core/base/random.hpp"
#include "core/base/strings.hpp"
#include "math/geometry/random_shapes.hpp"
#include "math/mesh/build.hpp"

// Meshes for tests. This is all in a header because only some tests link the mesh layer.

namespace showwork::testing {

inline void check_half_edge(const Dcel& mesh, HalfEdge e) {
  EXPECT_EQ(mesh.twin(mesh.twin(e)), e);
  EXPECT_NE(mesh.org(e), mesh.dest(e));
  EXPECT_EQ(mesh.prev(mesh.next(e)), e);
  EXPECT_EQ(mesh.org(mesh.next(e)), mesh.dest(e));
  EXPECT_EQ(mesh.left(mesh.next(e)), mesh.left(e));
  EXPECT_NE(mesh.left(e), mesh.left(mesh.twin(e)));
  EXPECT_FALSE(mesh.is_obstacle(mesh.left(e)) && mesh.is_obstacle(mesh.left(mesh.twin(e))));
  EXPECT_EQ(mesh.find_half_edge(mesh.org(e), mesh.dest(e)), e);
  EXPECT_EQ(e < mesh.twin(e), mesh.org(e) < mesh.dest(e));
}

inline void check_vertex(const Dcel& mesh, Vertex v) {
  EXPECT_EQ(mesh.find_vertex(mesh.name(v)), v);
  const std::vector<HalfEdge> out = mesh.outgoing(v);
  for (const HalfEdge e : out) {
    EXPECT_EQ(mesh.org(e), v);
    EXPECT_EQ(mesh.is_obstacle(mesh.left(e)), mesh.on_boundary(v) && e == out.back());
  }
}

inline void check_face(const Dcel& mesh, Face f) {
  EXPECT_EQ(mesh.left(mesh.incident(f)), f);
  EXPECT_GE(mesh.sides(f).size(), 3);
  if (!mesh.is_plane() || mesh.is_obstacle(f)) return;
  std::vector<Point> ring;
  for (const Vertex v : mesh.corners(f)) ring.push_back(mesh.position(v));
  EXPECT_TRUE(signed_area(ring) > 0);
}

/// Expects all that a Dcel promises, and hands the mesh on.
inline BuiltMesh checked(BuiltMesh built) {
  const Dcel& mesh = built.dcel;
  std::size_t about_vertices = 0;
  std::size_t about_faces = 0;
  for (const HalfEdge e : mesh.half_edges()) check_half_edge(mesh, e);
  for (const Vertex v : mesh.vertices()) {
    check_vertex(mesh, v);
    about_vertices += mesh.outgoing(v).size();
  }
  for (const Face f : mesh.all_faces()) {
    check_face(mesh, f);
    about_faces += mesh.sides(f).size();
  }
  EXPECT_EQ(about_vertices, mesh.half_edges().size());
  EXPECT_EQ(about_faces, mesh.half_edges().size());
  return built;
}

/// The faces, as "a b c, a c d".
inline std::string faces_of(const Dcel& mesh) {
  std::vector<std::string> faces;
  for (const Face f : mesh.faces()) {
    std::vector<std::string> names;
    for (const Vertex v : mesh.corners(f)) names.push_back(mesh.name(v));
    faces.push_back(join(names, " "));
  }
  return join(faces, ", ");
}

using FaceCorners = std::vector<std::size_t>;
using Arrow = std::pair<std::size_t, std::size_t>;

/// Faces as plain lists of positions, for brute force to work on. Vertex i is named by i.
struct Soup {
  std::vector<Point> points;
  std::vector<FaceCorners> faces;

  MeshListing listing() const {
    MeshListing listing;
    std::size_t count = points.size();
    for (const FaceCorners& face : faces) {
      listing.faces.add(std::vector<Vertex>(face.begin(), face.end()));
      count = std::max(count, std::ranges::max(face) + 1);
    }
    for (std::size_t i = 0; i < count; ++i) listing.vertices.names.add(std::to_string(i));
    listing.vertices.points = IndexedVector<Vertex, Point>(points);
    return listing;
  }
};

inline std::set<Arrow> sides_of(const std::vector<FaceCorners>& faces) {
  std::set<Arrow> sides;
  for (const FaceCorners& face : faces) {
    for (std::size_t i = 0; i < face.size(); ++i) {
      sides.emplace(face[i], face[(i + 1) % face.size()]);
    }
  }
  return sides;
}

/// The next vertex along the outline of these faces; empty if the outline touches itself.
inline std::map<std::size_t, std::size_t> outline_of(const std::vector<FaceCorners>& faces) {
  const std::set<Arrow> sides = sides_of(faces);
  std::map<std::size_t, std::size_t> next;
  for (const auto& [from, to] : sides) {
    if (!sides.contains({to, from}) && !next.emplace(from, to).second) return {};
  }
  return next;
}

/// Makes two faces one, if together they are a simple polygon.
inline void try_to_merge(std::vector<FaceCorners>& faces, std::size_t i, std::size_t j) {
  const auto next = outline_of({faces[i], faces[j]});
  if (i == j || next.empty()) return;
  FaceCorners ring{next.begin()->first};
  while (next.at(ring.back()) != ring.front()) ring.push_back(next.at(ring.back()));
  if (ring.size() < next.size()) return;
  faces[i] = ring;
  faces.erase(faces.begin() + static_cast<std::ptrdiff_t>(j));
}

/// A square grid with its points 2 apart, each cell cut along one diagonal or the other.
inline Soup triangulated_grid(Random& random, std::size_t cells) {
  Soup soup;
  for (std::size_t y = 0; y <= cells; ++y) {
    for (std::size_t x = 0; x <= cells; ++x) {
      const std::size_t a = soup.points.size();
      soup.points.push_back({2 * x, 2 * y});
      if (x == cells || y == cells) continue;
      const std::size_t d = a + cells + 1;
      const bool rising = random.one_in(2);
      soup.faces.push_back({a, a + 1, rising ? d + 1 : d});
      soup.faces.push_back({rising ? a : a + 1, d + 1, d});
    }
  }
  return soup;
}

enum class Gaps { none, some };

/// A plane mesh with small whole coordinates and faces of all shapes. With gaps it may have holes,
/// and be in several pieces.
inline Soup random_plane_mesh(Random& random, std::size_t cells, Gaps gaps) {
  Soup soup = triangulated_grid(random, cells);
  std::vector<FaceCorners>& faces = soup.faces;
  for (std::size_t tries = random.below(4 * faces.size()); tries > 0; --tries) {
    const std::size_t i = random.below(faces.size());
    try_to_merge(faces, i, random.below(faces.size()));
  }
  for (std::size_t tries = gaps == Gaps::some ? random.below(faces.size()) : 0; tries > 0;
       --tries) {
    std::vector<FaceCorners> fewer = faces;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(random.below(faces.size())));
    if (!outline_of(fewer).empty()) faces = std::move(fewer);
  }
  return soup;
}

}  // namespace showwork::testing
