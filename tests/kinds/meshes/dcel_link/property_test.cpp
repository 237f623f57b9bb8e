// Holds the walks against brute force over the listed faces, which knows nothing of a DCEL.

#include <gtest/gtest.h>

#include "kinds/meshes/dcel_link/kind.hpp"
#include "support/meshes.hpp"

namespace showwork::dcel_link {
namespace {

using namespace testing;

constexpr std::uint64_t seeds = 100;

/// A random mesh in both forms.
struct Sample {
  explicit Sample(std::uint64_t seed)
      : random(seed),
        soup(random_plane_mesh(random, 4, Gaps::some)),
        sides(sides_of(soup.faces)),
        mesh(checked(build_mesh(soup.listing())).dcel) {}

  std::size_t number(Vertex v) const { return std::stoul(mesh.name(v)); }
  Arrow arrow(HalfEdge e) const { return {number(mesh.org(e)), number(mesh.dest(e))}; }
  bool adjacent(std::size_t a, std::size_t b) const {
    return sides.contains({a, b}) || sides.contains({b, a});
  }

  /// The neighbours of `v`, counterclockwise from `first`, which is one of them.
  std::vector<std::size_t> by_angle(std::size_t v, std::size_t first) const {
    std::vector<std::size_t> ring;
    for (std::size_t w = 0; w < soup.points.size(); ++w) {
      if (adjacent(v, w)) ring.push_back(w);
    }
    std::ranges::sort(ring, angle_less,
                      [&](std::size_t w) { return soup.points[w] - soup.points[v]; });
    std::ranges::rotate(ring, std::ranges::find(ring, first));
    return ring;
  }

  Random random;
  Soup soup;
  std::set<Arrow> sides;
  Dcel mesh;
};

/// The far sides of the faces at `v`, taken by angle from the face with the side (v, first).
std::vector<Arrow> link_by_brute_force(const Sample& sample, std::size_t v, std::size_t first) {
  std::vector<Arrow> link;
  for (const std::size_t w : sample.by_angle(v, first)) {
    for (FaceCorners face : sample.soup.faces) {
      std::ranges::rotate(face, std::ranges::find(face, v));
      if (face[0] != v || face[1] != w) continue;
      for (std::size_t i = 2; i < face.size(); ++i) link.emplace_back(face[i - 1], face[i]);
    }
  }
  return link;
}

/// Really shortens and shifts the segment, by less than any gap that these coordinates allow.
std::vector<Arrow> crossings_by_brute_force(const Sample& sample, const Segment& segment) {
  const Point along = segment.to - segment.from;
  const Point aside = Point{-along.y, along.x} / 1'000'000'000;
  const Segment moved{segment.from + along / 10'000 + aside, segment.to - along / 10'000 + aside};
  std::map<Rational, Arrow> found;
  for (const auto& [a, b] : sample.sides) {
    const Segment side{sample.soup.points[a], sample.soup.points[b]};
    if (!cross_properly(moved, side)) continue;
    const bool leaving = orientation(side.from, side.to, moved.from) > 0;
    found[crossing_fraction(moved, side).value()] = leaving ? Arrow(a, b) : Arrow(b, a);
  }
  std::vector<Arrow> crossings;
  crossings.reserve(found.size());
  for (const auto& [fraction, arrow] : found) crossings.push_back(arrow);
  return crossings;
}

TEST(DcelLinkProperty, LinksAgreeWithBruteForce) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    const Sample sample(seed);
    const auto outline = outline_of(sample.soup.faces);
    for (const Vertex v : sample.mesh.vertices()) {
      const HalfEdges found = link(sample.mesh, v);
      const bool closed = !sample.mesh.on_boundary(v);
      std::vector<Arrow> arrows;
      arrows.reserve(found.size());
      for (const HalfEdge e : found) arrows.push_back(sample.arrow(e));
      const std::size_t center = sample.number(v);
      ASSERT_EQ(closed, !outline.contains(center)) << seed;
      const std::size_t first = closed ? arrows.at(0).first : outline.at(center);
      ASSERT_EQ(arrows, link_by_brute_force(sample, center, first)) << seed;
    }
  }
}

TEST(DcelLinkProperty, NeighborsAgreeWithSortingByAngle) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    const Sample sample(seed);
    for (const HalfEdge e : sample.mesh.half_edges()) {
      const auto [u, w] = sample.arrow(e);
      std::vector<std::size_t> expected;
      for (const auto& ring : {sample.by_angle(w, u), sample.by_angle(u, w)}) {
        expected.insert(expected.end(), ring.begin() + 1, ring.end());
      }
      std::vector<std::size_t> found;
      for (const HalfEdge s : neighbor_spokes(sample.mesh, e)) {
        found.push_back(sample.arrow(s).second);
      }
      ASSERT_EQ(found, expected) << seed;
    }
  }
}

TEST(DcelLinkProperty, CrossingsAgreeWithAShiftedSegment) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Sample sample(seed);
    for (int i = 0; i < 15; ++i) {
      const Segment segment{random_point(sample.random, -1, 9), random_point(sample.random, -1, 9)};
      std::vector<Arrow> found;
      for (const Crossing& crossing : walk(sample.mesh, segment).crossings) {
        found.push_back(sample.arrow(crossing.edge));
      }
      ASSERT_EQ(found, crossings_by_brute_force(sample, segment)) << seed << ", " << i;
    }
  }
}

TEST(DcelLinkProperty, APlaneMeshHasAPieceForEachCounterclockwiseBoundary) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    const Sample sample(seed);
    std::size_t pieces = 0;
    std::size_t holes = 0;
    for (auto outline = outline_of(sample.soup.faces); !outline.empty();) {
      std::vector<Point> ring;
      for (std::size_t v = outline.begin()->first; outline.contains(v);
           v = outline.extract(v).mapped()) {
        ring.push_back(sample.soup.points[v]);
      }
      ++(signed_area(ring) > 0 ? pieces : holes);
    }
    const EulerCounts counts = euler_counts(sample.mesh);
    ASSERT_EQ(counts.components, pieces) << seed;
    ASSERT_EQ(counts.boundaries, pieces + holes) << seed;
    ASSERT_EQ(counts.characteristic() + static_cast<std::int64_t>(holes), pieces) << seed;
  }
}

}  // namespace
}  // namespace showwork::dcel_link
