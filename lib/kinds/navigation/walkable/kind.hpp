#pragma once

#include "kinds/framework/toolkit.hpp"
#include "math/mesh/build.hpp"

namespace showwork::walkable {

enum class Up { y = 1, z = 2 };

struct Surface : MeshListing {
  /// For each face, the sum of the cross products of a fan of triangles. None is zero.
  IndexedVector<Face, Vector> normals;

  Vector position(Vertex v) const {
    return {vertices.points[v].x, vertices.points[v].y, heights[v]};
  }
  /// From the first corner of a face to another.
  Vector spoke(Face f, std::size_t corner) const {
    return position(faces[f][corner]) - position(faces[f][0]);
  }
};

struct Instance {
  Surface surface;
  Up up = Up::y;
  Number max_slope;

  std::size_t axis() const { return static_cast<std::size_t>(up); }
};

using Slopes = std::vector<Number>;
/// Positions in the list of faces.
using Faces = std::vector<std::size_t>;
using Regions = std::vector<Faces>;

struct Answers {
  Answer<Slopes, "slopes"> slopes;
  Answer<Faces, "walkable"> walkable;
  Answer<Regions, "regions"> regions;
  std::vector<Warning> warnings;
};

enum class Joined { by_edges, by_corners };

Surface surface_of(MeshListing listing);
Slopes slopes_of(const Surface& surface, std::size_t axis);
Faces faces_within(const Slopes& slopes, const Number& limit);
/// `faces` must be ascending.
Regions regions_of(const Surface& surface, const Faces& faces, Joined joined = Joined::by_edges);
Answers answers_for(const Instance& instance, Slopes slopes);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::walkable
