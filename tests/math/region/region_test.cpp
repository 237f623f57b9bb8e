#include "math/region/region.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "core/base/work.hpp"
#include "support/polygons.hpp"

namespace showwork {
namespace {

using testing::random_polygon;

constexpr int rounds = 100;

Polygon box(int x0, int y0, int x1, int y1) { return {rectangle({x0, y0}, {x1, y1})}; }

/// Off every line through two points of the small grid.
Point generic_point(Random& random, int low, int high) {
  return random_point(random, low, high) +
         Point{Rational(random.between(1, 100), 101), Rational(random.between(1, 102), 103)};
}

bool covers(const Region& region, const Point& point) {
  return std::ranges::any_of(
      region, [&](const Polygon& part) { return locate(part, point) == Containment::inside; });
}

TEST(Region, PolygonsThatTouchAtAPointStayApart) {
  const Region squares{box(0, 0, 1, 1), box(1, 1, 2, 2)};
  EXPECT_EQ(unite(squares), squares);
}

TEST(Region, AHoleThatTouchesIsItsOwnRing) {
  const Region notches{{{{0, 0}, {2, 1}, {1, 2}}}, box(2, 2, 3, 3), box(3, 3, 4, 4)};
  const Polygon expected{box(0, 0, 5, 5).outer,
                         {notches[0].outer, notches[1].outer, notches[2].outer}};
  EXPECT_EQ(difference(Region{box(0, 0, 5, 5)}, notches), Region{expected});
}

TEST(Region, OperationsAgreeWithPointLocation) {
  Random random(2);
  for (int round = 0; round < rounds; ++round) {
    const Region a{random_polygon(random, 5)};
    const Region b{random_polygon(random, 5)};
    const Region either = unite(Region{a[0], b[0]});
    const Region both = intersection(a, b);
    const Region only_a = difference(a, b);
    ASSERT_EQ(area(either) + area(both), area(a) + area(b));
    for (int sample = 0; sample < 20; ++sample) {
      const Point p = generic_point(random, 0, 4);
      ASSERT_EQ(std::tuple(covers(either, p), covers(both, p), covers(only_a, p)),
                std::tuple(covers(a, p) || covers(b, p), covers(a, p) && covers(b, p),
                           covers(a, p) && !covers(b, p)));
    }
  }
}

TEST(Region, RefusesAGreatManyCrossings) {
  Region across;
  Region upright;
  for (int i = 0; i < 200; i += 2) {
    across.push_back(box(-1, i, 200, i + 1));
    upright.push_back(box(i, -1, i + 1, 200));
  }
  const WorkMeter meter(20'000'000);
  EXPECT_THROW(intersection(across, upright), TooMuchWork);
}

TEST(Decomposition, AnLIsTwoRectangles) {
  const Polygon ell{{{0, 0}, {5, 0}, {5, 1}, {2, 1}, {2, 4}, {0, 4}}};
  EXPECT_EQ(decompose(ell).pieces, (std::vector{box(0, 0, 2, 4).outer, box(2, 0, 5, 1).outer}));
}

TEST(Decomposition, OneCutServesBothSidesOfAWaist) {
  const Polygon hourglass{{{0, 0}, {6, 0}, {4, 3}, {6, 6}, {0, 6}, {2, 3}}};
  EXPECT_EQ(decompose(hourglass).pieces.size(), 2);
}

TEST(Decomposition, PiecesAreConvexAndFewAndTileThePolygon) {
  Random random(3);
  for (int round = 0; round < 3 * rounds; ++round) {
    const Polygon polygon = random_polygon(random, 6);
    Region pieces;
    for (const Ring& ring : decompose(polygon).pieces) {
      ASSERT_EQ(ring, convex_hull(ring)) << polygon;
      pieces.push_back({ring});
    }
    ASSERT_LE(pieces.size(), reflex_count(polygon) + 1) << polygon;
    ASSERT_EQ(area(pieces), area(polygon)) << polygon;
    ASSERT_EQ(unite(pieces), Region{polygon});
  }
}

TEST(Minkowski, TheSumHoldsThePlacementsThatOverlap) {
  Random random(4);
  for (int round = 0; round < rounds; ++round) {
    const Polygon obstacle = random_polygon(random, 7);
    const Polygon robot = testing::random_robot(random);
    const Polygon sum = minkowski_sum(obstacle, reflected(robot));
    for (int sample = 0; sample < 10; ++sample) {
      const Point p = generic_point(random, -3, 7);
      ASSERT_EQ(covers({sum}, p),
                testing::reaches(translated(robot, p), Containment::inside, obstacle))
          << obstacle << " and " << robot << " at " << p;
    }
  }
}

TEST(Minkowski, BothMethodsAgree) {
  Random random(5);
  for (int round = 0; round < 2 * rounds; ++round) {
    const Polygon a = random_polygon(random, random.between(2, 8));
    const Polygon b = random_polygon(random, random.between(2, 8));
    if (rings_touch(a) || rings_touch(b)) continue;
    ASSERT_EQ(direct_sum(a, b), sum_by_pieces(a, b)) << a << " and " << b;
  }
}

TEST(Minkowski, BothMethodsAgreeOnLargeStars) {
  Random random(6);
  const auto star = [&] {
    Ring ring;
    for (int i = 0; i < 40; ++i) {
      const double radius = random.between(30, 100);
      ring.push_back(
          {std::lround(radius * std::cos(i * 0.157)), std::lround(radius * std::sin(i * 0.157))});
    }
    return Polygon{canonical(ring)};
  };
  const Polygon a = star();
  const Polygon b = star();
  EXPECT_EQ(direct_sum(a, b), sum_by_pieces(a, b));
}

/// `count` bars each way, in turn. Each two that cross do so in four points.
std::vector<Polygon> crossed_bars(int count) {
  std::vector<Polygon> bars;
  for (int i = 0; i < count; ++i) {
    bars.push_back(box(-5, 10 * i, 10 * count, 10 * i + 2));
    bars.push_back(box(10 * i, -5, 10 * i + 2, 10 * count));
  }
  return bars;
}

/// Enough for 20,000 crossings at most.
constexpr std::size_t few_steps = 20'000'000;

Region unite_in_few_steps(std::span<const Polygon> polygons) {
  const WorkMeter meter(few_steps);
  return unite(polygons);
}

TEST(Crossings, AreCountedOverEveryStepOfAUnion) {
  // 25,600 in all, of which the last step builds half.
  EXPECT_THROW(unite_in_few_steps(crossed_bars(80)), TooMuchWork);
  EXPECT_EQ(unite_in_few_steps(crossed_bars(20)).front().holes.size(), 19 * 19);
}

TEST(Crossings, AreNotCountedWhereAnEarlierStepCoversThem) {
  const Polygon cover = box(-9, -9, 900, 900);
  std::vector<Polygon> covered;
  for (const Polygon& bar : crossed_bars(80)) covered.insert(covered.end(), {bar, cover});
  EXPECT_EQ(unite_in_few_steps(covered), Region{cover});
}

TEST(Crossings, OfAConvolutionAreCountedBeforeItIsBuilt) {
  // Each tooth of one comb crosses each tooth of the other in the sum.
  Ring comb{{400, -1}, {0, -1}};
  for (int x = 0; x <= 400; x += 2) comb.push_back({x, x % 4 == 0 ? 0 : 400});
  Ring turned;
  for (const auto& [x, y] : comb) turned.push_back({y, x});
  const WorkMeter meter(few_steps);
  EXPECT_THROW(direct_sum({canonical(comb)}, {canonical(turned)}), TooMuchWork);
}

}  // namespace
}  // namespace showwork
