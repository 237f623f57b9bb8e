#include "math/mesh/build.hpp"

#include <gmock/gmock.h>

#include "math/mesh/dcel.hpp"
#include "math/mesh/plane.hpp"
#include "support/meshes.hpp"
#include "support/solving.hpp"

namespace showwork::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::uint64_t seeds = 400;

BuiltMesh build(const Soup& soup) { return checked(build_mesh(soup.listing())); }

BuiltMesh build_flat_in_space(const Soup& soup) {
  MeshListing listing = soup.listing();
  listing.heights = IndexedVector<Vertex, Rational>(soup.points.size(), 7);
  return checked(build_mesh(std::move(listing)));
}

BuiltMesh draw(const std::vector<Point>& points, const std::vector<Arrow>& edges) {
  PlaneDrawing drawing{Soup{points, {}}.listing().vertices};
  for (const auto& [from, to] : edges) drawing.edges.emplace_back(from, to);
  return checked(build_mesh(std::move(drawing)));
}

std::string fault(const Soup& soup) {
  return error_of([&] { build(soup); });
}

std::string fault(const std::vector<Point>& points, const std::vector<Arrow>& edges) {
  return error_of([&] { draw(points, edges); });
}

std::vector<std::int64_t> counts_of(const BuiltMesh& mesh) {
  const EulerCounts c = euler_counts(mesh.dcel);
  std::vector<std::int64_t> counts;
  for (const std::size_t n :
       {c.vertices, c.edges, c.faces, c.boundaries, c.components, c.genus()}) {
    counts.push_back(static_cast<std::int64_t>(n));
  }
  counts.push_back(c.characteristic());
  return counts;
}

std::vector<FaceCorners> tetrahedron() { return {{0, 2, 1}, {0, 1, 3}, {1, 2, 3}, {2, 0, 3}}; }

/// A triangle, 0 1 2, and a small one inside it, 3 4 5.
std::vector<Point> nested_triangles() { return {{0, 0}, {9, 0}, {0, 9}, {1, 1}, {3, 1}, {1, 3}}; }

TEST(Dcel, GoesClockwiseRoundTheOuterObstacle) {
  const Dcel mesh = build({{{0, 0}, {1, 0}, {1, 1}, {0, 1}}, {{0, 1, 2}, {0, 2, 3}}}).dcel;
  const HalfEdge e = mesh.find_half_edge(Vertex(1), Vertex(0)).value();
  EXPECT_TRUE(mesh.is_obstacle(mesh.left(e)));
  EXPECT_EQ(mesh.dest(mesh.next(e)), Vertex(3));
  EXPECT_EQ(mesh.org(mesh.prev(e)), Vertex(2));
  EXPECT_EQ(mesh.edges().size(), 5);
  EXPECT_FALSE(mesh.find_half_edge(Vertex(1), Vertex(3)));
  EXPECT_FALSE(mesh.find_half_edge(Vertex(3), Vertex(3)));
}

TEST(Euler, CountsSolidsAndPieces) {
  EXPECT_THAT(counts_of(build({{}, tetrahedron()})), ElementsAre(4, 6, 4, 0, 1, 0, 2));
  EXPECT_THAT(counts_of(build({{}, {{0, 1, 2}, {3, 4, 5, 6}}})), ElementsAre(7, 7, 2, 2, 2, 0, 2));

  Soup torus;
  const auto at = [](std::size_t i, std::size_t j) { return 3 * (i % 3) + j % 3; };
  for (std::size_t i = 0; i < 3; ++i) {
    for (std::size_t j = 0; j < 3; ++j) {
      torus.faces.push_back({at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)});
    }
  }
  EXPECT_THAT(counts_of(build(torus)), ElementsAre(9, 18, 9, 0, 1, 1, 0));
  torus.faces.pop_back();
  EXPECT_THAT(counts_of(build(torus)), ElementsAre(9, 18, 8, 1, 1, 1, -1));
}

TEST(Build, LeavesOutUnusedVertices) {
  const BuiltMesh mesh = build({{{0, 0}, {0, 0}, {4, 0}, {2, 0}, {0, 4}}, {{0, 2, 4}}});
  EXPECT_THAT(mesh.unused, ElementsAre("1", "3"));
  EXPECT_EQ(faces_of(mesh.dcel), "0 2 4");
}

TEST(Build, RefusesWhatIsNotAnOrientedManifold) {
  EXPECT_THAT(fault({{}, {{0, 1}}}), HasSubstr("has 2 corners"));
  EXPECT_THAT(fault({{}, {{0, 1, 2, 1, 3}}}), HasSubstr(R"(corner "1" twice)"));
  EXPECT_THAT(fault({{}, {{0, 1, 2}, {1, 0, 3}, {0, 1, 4}}}),
              HasSubstr(R"(edge ["0", "1"] is non-manifold)"));
  EXPECT_THAT(fault({{}, {{0, 1, 2}, {0, 1, 3}}}), HasSubstr("orientation is not consistent"));
  EXPECT_THAT(fault({{}, {{0, 1, 2}, {2, 3, 4}}}), HasSubstr(R"(vertex "2" is non-manifold)"));

  Soup pinched{{}, tetrahedron()};
  pinched.faces.push_back({3, 4, 5});
  EXPECT_THAT(fault(pinched), HasSubstr(R"(vertex "3" is non-manifold)"));
  pinched.faces.insert(pinched.faces.end(), {{3, 5, 6}, {3, 6, 4}, {4, 6, 5}});
  EXPECT_THAT(fault(pinched), HasSubstr(R"(vertex "3" is non-manifold)"));
}

TEST(Build, RefusesFacesThatDoNotTileThePlane) {
  EXPECT_THAT(fault({{{0, 0}, {1, 1}, {2, 2}}, {{0, 1, 2}}}), HasSubstr("no area"));
  EXPECT_THAT(fault({{{0, 0}, {2, 2}, {2, 0}, {0, 2}}, {{0, 1, 2, 3}}}),
              HasSubstr("not a simple polygon"));
  EXPECT_THAT(fault({{{0, 3}, {6, 3}, {1, 0}, {3, 5}, {5, 0}}, {{0, 1, 2, 3, 4}}}),
              HasSubstr("crosses"));
  EXPECT_THAT(fault({nested_triangles(), {{0, 1, 2}, {3, 4, 5}}}), HasSubstr("overlaps another"));
  EXPECT_THAT(fault({nested_triangles(), {{0, 1, 2}, {1, 0, 3}}}), HasSubstr("overlaps the face"));
  EXPECT_THAT(fault({{{0, 0}, {2, 0}, {1, 2}, {1, 0}, {1, -2}}, {{0, 1, 2}, {0, 4, 3}, {3, 4, 1}}}),
              HasSubstr("non-manifold"));
  EXPECT_THAT(fault({{{0, 0}, {2, 0}, {1, 2}, {1, 0}, {0, -2}, {2, -2}}, {{0, 1, 2}, {3, 4, 5}}}),
              HasSubstr(R"(vertex "3" lies inside the edge ["0", "1"])"));
}

TEST(Build, RefusesAFanThatGoesRoundTwice) {
  const Soup fan{{{0, 0}, {2, 0}, {-1, 2}, {-1, -2}, {4, 1}, {-3, 4}, {-2, -5}},
                 {{0, 1, 2}, {0, 2, 3}, {0, 3, 4}, {0, 4, 5}, {0, 5, 6}, {0, 6, 1}}};
  EXPECT_THAT(fault(fan), HasSubstr("crosses"));
}

TEST(Build, TakesWhatIsFlatInSpaceForAPlaneMeshOnlyIfItIsOne) {
  const std::vector<Point> points{{0, 0}, {4, 0}, {0, 4}, {1, 1}};
  const BuiltMesh solid = build_flat_in_space({points, tetrahedron()});
  EXPECT_FALSE(solid.dcel.is_plane());
  EXPECT_TRUE(solid.turned.empty());
  EXPECT_EQ(faces_of(solid.dcel), "0 2 1, 0 1 3, 1 2 3, 2 0 3");
  EXPECT_THAT(solid.why_not_plane, HasSubstr("overlaps"));

  const BuiltMesh sheet = build_flat_in_space({points, {{0, 1, 3}, {1, 3, 2}}});
  EXPECT_TRUE(sheet.dcel.is_plane());
  EXPECT_THAT(sheet.turned, ElementsAre(Face(1)));
}

TEST(Build, IsQuickOnAHugeFanAndAHugeComb) {
  constexpr std::size_t size = 20'000;
  Soup fan{{{0, -9}}, {}};
  Soup comb{{{0, -9}}, {{0}}};
  for (std::size_t i = 1; i <= size; ++i) {
    fan.points.push_back({i, 0});
    if (i > 1) fan.faces.push_back({0, i, i - 1});
    comb.points.push_back({i % 2 == 0 ? size : 1, i});
    comb.faces[0].push_back(i);
  }
  comb.points[0] = {-1, 0};
  comb.faces[0].push_back(comb.points.size());
  comb.points.push_back({0, size + 1});
  EXPECT_THAT(counts_of(build_mesh(fan.listing())),
              ElementsAre(size + 1, 2 * size - 1, size - 1, 1, 1, 0, 1));
  EXPECT_THAT(counts_of(build_mesh(comb.listing())),
              ElementsAre(size + 2, size + 2, 1, 1, 1, 0, 1));
}

TEST(PlaneDrawing, MayHaveSeveralPiecesSideBySide) {
  const BuiltMesh mesh = draw({{0, 0}, {9, 0}, {0, 2}, {1, 5}, {3, 5}, {1, 7}},
                              {{0, 1}, {2, 1}, {2, 0}, {5, 4}, {3, 4}, {3, 5}});
  EXPECT_EQ(faces_of(mesh.dcel), "0 1 2, 3 4 5");
}

TEST(PlaneDrawing, NamesWhatKeepsItFromBeingAMesh) {
  const auto with = [](std::vector<Arrow> edges) {
    edges.insert(edges.end(), {{0, 1}, {1, 2}, {2, 0}});
    return fault(nested_triangles(), edges);
  };
  EXPECT_THAT(with({{3, 3}}), HasSubstr("to itself"));
  EXPECT_THAT(with({{1, 0}}), HasSubstr("listed twice"));
  EXPECT_THAT(with({{0, 3}}), HasSubstr(R"(["0", "3"] dangles)"));
  EXPECT_THAT(with({{0, 3}, {3, 4}, {4, 5}, {5, 3}}), HasSubstr(R"(["0", "3"] dangles)"));
  EXPECT_THAT(with({{2, 4}, {1, 5}}), HasSubstr("crosses"));
  EXPECT_THAT(with({{3, 4}, {4, 5}, {5, 3}}), HasSubstr(R"(inside the face ["0", "1", "2"])"));
  EXPECT_THAT(with({{0, 4}, {4, 5}, {5, 0}}), HasSubstr(R"(vertex "0" is non-manifold)"));
  EXPECT_EQ(with({{3, 4}, {4, 5}, {5, 3}, {1, 4}, {2, 5}}), "");
  EXPECT_THAT(fault({{0, 0}, {4, 0}, {2, 2}, {2, 0}}, {{0, 1}, {1, 2}, {2, 0}, {2, 3}}),
              HasSubstr("T-junction"));
}

bool meet_only_at_shared_ends(const std::vector<Point>& points, const std::set<Arrow>& edges) {
  for (const auto& [a, b] : edges) {
    const Segment edge{points[a], points[b]};
    for (const auto& [c, d] : edges) {
      if (cross_properly(edge, {points[c], points[d]})) return false;
      for (const std::size_t v : {c, d}) {
        if (v != a && v != b && contains(edge, points[v])) return false;
      }
    }
    if (points[a] == points[b]) return false;
  }
  return true;
}

bool tiles_the_plane(const Soup& soup) {
  const std::set<Arrow> sides = sides_of(soup.faces);
  if (!meet_only_at_shared_ends(soup.points, sides)) return false;
  for (const FaceCorners& face : soup.faces) {
    std::vector<Point> ring;
    for (const std::size_t v : face) ring.push_back(soup.points[v]);
    for (const auto& [a, b] : sides) {
      const Point middle = (soup.points[a] + soup.points[b]) / 2;
      if (locate(ring, middle) == Containment::inside) return false;
    }
  }
  return true;
}

TEST(SweepProperty, AgreesWithTestingEveryPair) {
  std::size_t sound = 0;
  for (std::uint64_t seed = 0; seed < 10 * seeds; ++seed) {
    Random random(seed);
    Soup soup;
    for (int i = 0; i < 7; ++i) soup.points.push_back(random_point(random, 0, 4));
    std::set<Arrow> edges;
    for (int i = random.between(2, 7); i > 0; --i) {
      const std::size_t from = random.below(6);
      edges.emplace(from, from + 1 + random.below(6 - from));
    }
    Strokes strokes;
    for (const auto& [from, to] : edges) strokes.add({Vertex(from), Vertex(to), 0});
    const bool expected = meet_only_at_shared_ends(soup.points, edges);
    ASSERT_EQ(error_of([&] { sweep(strokes, soup.listing().vertices); }).empty(), expected) << seed;
    sound += expected ? 1 : 0;
  }
  EXPECT_GT(sound, seeds);
}

/// Moves a vertex, or drops a small triangle on the mesh.
void disturb(Soup& soup, Random& random) {
  if (random.one_in(2)) {
    Point& moved = soup.points[random.below(soup.points.size())];
    moved = moved + random_point(random, -3, 3);
    return;
  }
  const std::size_t first = soup.points.size();
  const Point corner = random_point(random, -4, 26) / 4;
  for (const Point& offset : {Point{0, 0}, Point{1, 0}, Point{0, 1}}) {
    soup.points.push_back(corner + offset / 4);
  }
  soup.faces.push_back({first, first + 1, first + 2});
}

TEST(BuildProperty, AcceptsJustTheMeshesThatTileThePlane) {
  std::size_t sound = 0;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Random random(seed);
    Soup soup = random_plane_mesh(random, 3, Gaps::some);
    disturb(soup, random);
    for (FaceCorners& face : soup.faces) {
      if (random.one_in(4)) std::ranges::reverse(face);
    }
    const bool expected = tiles_the_plane(soup);
    ASSERT_EQ(fault(soup).empty(), expected) << seed << ": " << fault(soup);
    sound += expected ? 1 : 0;
  }
  EXPECT_GT(sound, seeds / 5);
  EXPECT_LT(sound, seeds - seeds / 5);
}

TEST(DrawingProperty, FindsTheFacesThatWereDrawn) {
  for (std::uint64_t seed = 0; seed < seeds / 2; ++seed) {
    Random random(seed);
    Soup soup = random_plane_mesh(random, 3, Gaps::none);
    const std::set<Arrow> sides = sides_of(soup.faces);
    std::vector<Arrow> edges;
    for (const auto& [a, b] : sides) {
      if (a < b || !sides.contains({b, a})) edges.emplace_back(a, b);
    }
    random.shuffle(edges);

    const Dcel mesh = draw(soup.points, edges).dcel;
    std::vector<FaceCorners> found;
    for (const Face f : mesh.faces()) {
      FaceCorners& face = found.emplace_back();
      for (const Vertex v : mesh.corners(f)) face.push_back(std::stoul(mesh.name(v)));
    }
    for (FaceCorners& face : soup.faces) std::ranges::rotate(face, std::ranges::min_element(face));
    ASSERT_THAT(found, ::testing::UnorderedElementsAreArray(soup.faces)) << seed;
  }
}

}  // namespace
}  // namespace showwork::testing
