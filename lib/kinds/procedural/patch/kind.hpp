#pragma once

#include "kinds/framework/toolkit.hpp"
#include "math/geometry/bernstein.hpp"

namespace showwork::patch {

enum class Form { planar, bilinear, bicubic };

inline constexpr auto forms = keywords<Form>(
    {{"planar", Form::planar}, {"bilinear", Form::bilinear}, {"bicubic", Form::bicubic}});

/// The control points of a Bézier patch, `[i][j]` with i along s. It is square.
using Net = std::vector<std::vector<Vector>>;

/// The net of origin + s·u + t·v.
Net parallelogram(const Vector& origin, const Vector& u, const Vector& v);

/// The numbers of quadrilaterals along s and along t.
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

  // These are for a planar patch.
  const Vector& origin() const { return net[0][0]; }
  Vector u() const { return net[1][0] - origin(); }
  Vector v() const { return net[0][1] - origin(); }
};

/// A patch at one place: each row of the net is blended along t, and the results along s.
struct Evaluation {
  /// The Bernstein weights at s and at t, and their derivatives.
  Vector s_weights;
  Vector s_slopes;
  Vector t_weights;
  Vector t_slopes;
  std::vector<Vector> row_points;
  std::vector<Vector> row_slopes;
  Vector point = blend(s_weights, row_points);
  Vector along_s = blend(s_slopes, row_points);
  Vector along_t = blend(s_weights, row_slopes);
};

Evaluation evaluate(const Net& net, const Vector& at);

/// Their cross product. Vectors in the plane have z = 0.
Vector normal_of(const Vector& along_s, const Vector& along_t);

struct QuadMesh {
  std::vector<Vector> vertices;
  /// Each edge has its lower index first, and the list is sorted.
  std::vector<std::array<std::size_t, 2>> edges;
  /// Counterclockwise in the (s, t) square.
  std::vector<std::array<std::size_t, 4>> faces;

  static constexpr std::tuple fields{field("vertices", &QuadMesh::vertices),
                                     field("edges", &QuadMesh::edges),
                                     field("faces", &QuadMesh::faces)};
};

struct Counts {
  std::size_t vertices;
  std::size_t edges;
  std::size_t faces;

  static constexpr std::tuple fields{field("vertices", &Counts::vertices),
                                     field("edges", &Counts::edges),
                                     field("faces", &Counts::faces)};
};

struct Answers {
  Answer<Vector, "point"> point;
  /// With respect to s, and then t.
  Answer<std::vector<Vector>, "partials"> partials;
  Answer<Vector, "normal"> normal;
  Answer<QuadMesh, "mesh"> mesh;
  Answer<Counts, "counts"> counts;
};

/// Reads a mesh whose vertices have names, or whose edges are written `0-1`.
std::optional<Value> read_mesh(Reader& in);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::patch
