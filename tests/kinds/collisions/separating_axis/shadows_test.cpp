#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/number/functions.hpp"
#include "kinds/catalog.hpp"
#include "kinds/collisions/separating_axis/kind.hpp"
#include "math/geometry/random_shapes.hpp"
#include "output/figure/view.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::separating_axis {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "separating-axis"); }

std::string pair_of(std::string_view a, std::string_view b) {
  return fmt::format(R"({{"a": {{{}}}, "b": {{{}}}}})", a, b);
}

constexpr auto crate = R"("rectangle": [0, 0, 5, 4])";
constexpr auto cube = R"("center": [0, 0, 0], "half_sizes": [1, 1, 1])";

/// Each is turned by 45°, so that an edge of each reaches √2 along x, and the two edges cross.
std::string crossed_cubes(std::string_view distance) {
  return pair_of(fmt::format(R"({}, "axes": [[1, 1, 0], [-1, 1, 0], [0, 0, 1]])", cube),
                 fmt::format(R"("center": [{}, 0, 0], "half_sizes": [1, 1, 1],
                                "axes": [[1, 0, 1], [0, 1, 0], [-1, 0, 1]])",
                             distance));
}

/// How deep the origin is in the hull of the differences of the corners.
Number depth_by_difference(const Ring& a, const Ring& b) {
  std::vector<Point> differences;
  for (const Point& p : a) {
    for (const Point& q : b) differences.push_back(p - q);
  }
  const Ring hull = convex_hull(differences);
  std::vector<Number> distances;
  for (std::size_t i = 0; i < hull.size(); ++i) {
    const auto [from, to] = side(hull, i);
    distances.push_back(cross(from, to) / length(Vector(to - from)));
  }
  return std::max<Number>(std::ranges::min(distances), 0);
}

/// It may be a segment.
Ring small_ring(Random& random) {
  const Point corner = random_point(random, 0, 2);
  std::vector<Point> points(random.between(2, 6));
  for (Point& point : points) point = corner + random_point(random, 0, 3);
  const Ring hull = convex_hull(points);
  return hull.size() < 2 ? small_ring(random) : hull;
}

TEST(SeparatingAxis, AgreesWithTheMinkowskiDifferenceOfPolygons) {
  Random random(1);
  int overlaps = 0;
  for (int round = 0; round < 600; ++round) {
    const Instance instance{small_ring(random), small_ring(random)};
    const Answers answers = solve(instance);
    const Number depth =
        depth_by_difference(std::get<Ring>(instance.a), std::get<Ring>(instance.b));
    ASSERT_EQ(*answers.depth, depth) << round;
    ASSERT_EQ(*answers.overlap, depth > 0) << round;
    if (depth > 0) {
      ++overlaps;
    } else {
      ASSERT_LE(push_along(instance, answers.axis->value()), 0) << round;
    }
  }
  EXPECT_GT(overlaps, 150);
  EXPECT_LT(overlaps, 450);
}

/// Whether the boxes share a point once each is slightly smaller and `b` is moved: then some three
/// of their twelve planes meet in one.
bool share_a_point(const Box& a, const Box& b, const Spot3& move) {
  struct Face {
    Spot3 normal;
    double level;
  };
  std::vector<Face> faces;
  for (const auto& [box, shift] : {std::pair(&a, Spot3()), {&b, move}}) {
    for (std::size_t i = 0; i < 6; ++i) {
      const Spot3 normal = (i < 3 ? 1 : -1) * direction_of(spot3(box->axes.at(i % 3)));
      const double reach = box->half_sizes[i % 3].to_double() - 1e-7;
      faces.push_back({normal, dot(normal, spot3(box->center) + shift) + reach});
    }
  }
  const auto meet_inside = [&](const Face& f, const Face& g, const Face& h) {
    const double volume = dot(f.normal, cross(g.normal, h.normal));
    if (std::abs(volume) < 1e-9) return false;
    const Spot3 p = 1 / volume *
                    (f.level * cross(g.normal, h.normal) + g.level * cross(h.normal, f.normal) +
                     h.level * cross(f.normal, g.normal));
    return std::ranges::all_of(faces,
                               [&](const Face& e) { return dot(e.normal, p) < e.level + 1e-9; });
  };
  for (std::size_t i = 0; i < faces.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      for (std::size_t k = 0; k < j; ++k) {
        if (meet_inside(faces[i], faces[j], faces[k])) return true;
      }
    }
  }
  return false;
}

Box small_box(Random& random) {
  const Vector u = random_vector(random, 3, -1, 1);
  const Vector v = cross(u, random_vector(random, 3, -1, 1));
  if (v.is_zero()) return small_box(random);
  return {random_vector(random, 3, -3, 3), random_vector(random, 3, 1, 2), {u, v, cross(u, v)}};
}

TEST(SeparatingAxis, AgreesWithTheIntersectionOfBoxes) {
  Random random(2);
  int edge_to_edge = 0;
  for (int round = 0; round < 150; ++round) {
    const Box a = small_box(random);
    const Box b = small_box(random);
    const Trial trial = deciding(separate({a, b}).trials);
    ASSERT_EQ(trial.separates(), !share_a_point(a, b, {})) << round;
    edge_to_edge += trial.candidate.is_cross_product() ? 1 : 0;
    if (trial.separates()) continue;
    const double depth = trial.depth.to_double();
    const Spot3 way = direction_of(spot3(separating_move(trial)));
    ASSERT_FALSE(share_a_point(a, b, depth * way)) << round;
    ASSERT_TRUE(share_a_point(a, b, (depth - 1e-4) * way)) << round;
    for (int i = 0; i < 30; ++i) {
      const Spot3 other = direction_of(spot3(random_vector(random, 3, -3, 3)));
      ASSERT_TRUE(share_a_point(a, b, (depth - 1e-4) * other)) << round;
    }
  }
  EXPECT_GT(edge_to_edge, 10);
}

TEST(SeparatingAxis, SeparatesBoxesEdgeToEdgeExactly) {
  EXPECT_EQ(Solved(kind(), crossed_cubes("3")).shown("axis"), "(1, 0, 0)");
  EXPECT_FALSE(Solved(kind(), crossed_cubes(R"~("sqrt(8)")~"))["overlap"].truth());
  EXPECT_EQ(Solved(kind(), crossed_cubes("2.8"))["depth"].number(),
            sqrt(Number(8)) - Rational(14, 5));
}

TEST(SeparatingAxis, CountsAxesBeforeAnyIsDropped) {
  const Solved cubes(kind(), pair_of(cube, cube));
  EXPECT_EQ(cubes.shown("axis_count"), "15");
  EXPECT_EQ(cubes.shown("depth"), "2");
  const auto count = [](std::string_view b) {
    return Solved(kind(), pair_of(crate, b)).shown("axis_count");
  };
  EXPECT_EQ(count(crate), "8");
  EXPECT_EQ(count(R"("vertices": [[0, 0], [0, 3], [6, 0], [3, 0], [0, 0]])"), "7");
  EXPECT_EQ(count(R"("vertices": [[0, 0], [1, 1]])"), "5");
}

TEST(SeparatingAxis, NamesBadInput) {
  const auto refusal = [](std::string_view a, std::string_view b) {
    return testing::refusal(kind(), pair_of(a, b));
  };
  EXPECT_THAT(refusal(crate, R"("vertices": [[0, 0], [4, 0], [1, 1], [0, 4]])"),
              HasSubstr("bends inwards at (1, 1)"));
  EXPECT_THAT(refusal(crate, R"("rectangle": [0, 0, 9, 9], "holes": [[[1, 1], [2, 1], [1, 2]]])"),
              HasSubstr("not convex"));
  EXPECT_THAT(refusal(crate, cube), HasSubstr("two polygons or two boxes"));
  EXPECT_THAT(refusal(cube, R"("center": [0, 0, 0])"), HasSubstr("half_sizes"));
  EXPECT_THAT(refusal(cube, fmt::format(R"({}, "axes": [[1, 0, 0], [0, 1, 0], [0, 1, 1]])", cube)),
              HasSubstr("not perpendicular to axes[1]"));
}

TEST(SeparatingAxis, GeneratesEachSortWithClearFigures) {
  std::uint64_t seed = 0;
  for (const std::string_view shapes : {"polygons", "boxes"}) {
    for (const std::string_view outcome : {"overlap", "inside", "apart", "touch", "edges"}) {
      if (shapes == "polygons" && outcome == "edges") continue;
      const std::string file = testing::generated(
          kind(), ++seed, fmt::format(R"({{"shapes": "{}", "outcome": "{}"}})", shapes, outcome));
      EXPECT_EQ(Solved(kind(), file)["overlap"].truth(),
                outcome == "overlap" || outcome == "inside")
          << file;
      for (const Picture& picture : testing::pictures_of(kind(), file)) {
        EXPECT_EQ(picture.crowded, 0) << file;
      }
    }
  }
}

TEST(SeparatingAxisMarking, TakesAnyAxisThatSeparates) {
  const Checker check(kind(), pair_of(crate, R"("rectangle": [7, 0, 9, 4])"));
  for (const std::string axis : {"(1, 0)", "(-3, 0)", "(5, 1)", "(2, 1)", "x-axis"}) {
    EXPECT_EQ(check("axis: " + axis)["axis"].verdict, "correct") << axis;
  }
  for (const std::string axis : {"(1, 1)", "(0, 0)", "(1, 0, 0)", "y", "none"}) {
    EXPECT_EQ(check("axis: " + axis)["axis"].score, 0) << axis;
  }
}

constexpr auto ramp = R"("vertices": [[0, 0], [6, 0], [0, 3]])";

TEST(SeparatingAxisMarking, TakesARoundedAxisWhereOnlyOneDirectionSeparates) {
  const Checker check(kind(), pair_of(ramp, R"("rectangle": [2, 2, 5, 4])"));
  EXPECT_EQ(check("axis: (0.45, 0.89)")["axis"].verdict, "correct");
  EXPECT_TRUE(check("axes: 7\noverlap: Apart\naxis: (1,2)/sqrt(5)\ndepth: 0").has_full_marks());
  EXPECT_EQ(check("overlap: they only touch")["overlap"].verdict, "correct");
  EXPECT_EQ(check("axis: (0.48, 0.88)")["axis"].verdict, "incorrect");
}

TEST(SeparatingAxisMarking, NamesEachMistake) {
  const auto named = [](const std::string& json, const std::string& part, const char* answer) {
    return Checker(kind(), json)(part + ": " + answer)[part].mistake;
  };
  const auto by_ramp = [](std::string_view corners) {
    return pair_of(ramp, fmt::format(R"("rectangle": [{}])", corners));
  };
  EXPECT_EQ(named(by_ramp("2, 2, 5, 4"), "overlap", "yes"), "touching-as-overlap");
  EXPECT_EQ(named(by_ramp("2, 2, 5, 4"), "axis_count", "3"), "dropped-parallel");
  EXPECT_EQ(named(by_ramp("2, 2, 5, 4"), "axis", "(2, -1)"), "edge-as-axis");
  EXPECT_EQ(named(by_ramp("3, 2, 5, 4"), "overlap", "yes"), "one-shape-only");
  EXPECT_EQ(named(by_ramp("1, 2, 5, 4"), "depth", "1"), "axis-not-normalised");
  EXPECT_EQ(named(pair_of(crate, R"("rectangle": [2, 1, 3, 3])"), "depth", "1"), "common-length");
  EXPECT_EQ(named(pair_of(ramp, R"("vertices": [[7, 0], [7, 3], [1, 3]])"), "overlap", "yes"),
            "bounding-boxes");
  EXPECT_EQ(named(crossed_cubes("3"), "overlap", "yes"), "faces-only");
  EXPECT_EQ(named(crossed_cubes("3"), "axis_count", "6"), "faces-only");
}

}  // namespace
}  // namespace showwork::separating_axis
