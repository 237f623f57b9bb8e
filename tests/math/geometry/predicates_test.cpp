#include <algorithm>

#include <gtest/gtest.h>

#include "core/base/random.hpp"
#include "math/geometry/box_tree.hpp"
#include "math/geometry/polygon.hpp"
#include "support/printing.hpp"

namespace showwork {
namespace {

Point small_point(Random& random) { return {random.between(0, 4), random.between(0, 4)}; }

TEST(Orientation, SeesWhatFloatingPointCannot) {
  const Rational hair = pow(Rational(10), -40);
  const Point third{Rational(1, 3), Rational(1, 3)};
  EXPECT_EQ(orientation({0, 0}, {1, 1}, third), 0);
  EXPECT_EQ(orientation({0, 0}, {1, 1}, third + Point{0, hair}), 1);
  EXPECT_EQ(orientation({0, 0}, {1, 1}, third + Point{hair, 0}), -1);
}

TEST(Segments, MeetExactlyWhenTheyShareAPoint) {
  Random random(5);
  for (int round = 0; round < 3000; ++round) {
    const Segment a{small_point(random), small_point(random)};
    const Segment b{small_point(random), small_point(random)};
    // If they share a point, one such is an end of either or where their lines cross.
    std::vector<Point> candidates{a.from, a.to, b.from, b.to};
    if (const auto t = crossing_fraction(a, b)) candidates.push_back(a.at(*t));
    const bool shared = std::ranges::any_of(candidates, [&](const Point& p) {
      return nearest_point(a, p) == p && nearest_point(b, p) == p;
    });
    ASSERT_EQ(meet(a, b), shared) << a.from << a.to << b.from << b.to;
  }
}

TEST(Locate, AgreesWithTheTwoRectanglesOfAnL) {
  const std::vector<Point> ell{{0, 0}, {4, 0}, {4, 2}, {2, 2}, {2, 4}, {0, 4}};
  EXPECT_EQ(signed_area(ell), 12);
  for (int x = -1; x <= 5; ++x) {
    for (int y = -1; y <= 5; ++y) {
      const bool closed = x >= 0 && y >= 0 && x <= 4 && y <= 4 && (x <= 2 || y <= 2);
      const bool open = x > 0 && y > 0 && x < 4 && y < 4 && (x < 2 || y < 2);
      EXPECT_EQ(locate(ell, {x, y}) != Containment::outside, closed) << x << ',' << y;
      EXPECT_EQ(locate(ell, {x, y}) == Containment::inside, open) << x << ',' << y;
    }
  }
}

TEST(BoxTree, FindsWhatALinearScanFinds) {
  Random random(6);
  std::vector<Box> boxes(200);
  for (Box& box : boxes) box = Box::around(Segment{small_point(random), small_point(random)});
  const BoxTree tree(boxes);
  for (const Box& query : boxes) {
    std::vector<std::size_t> expected;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      if (boxes[i].meets(query)) expected.push_back(i);
    }
    ASSERT_EQ(tree.meeting(query), expected);
  }
}

}  // namespace
}  // namespace showwork
